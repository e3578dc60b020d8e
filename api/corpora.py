"""The public functions that fill, search and trim a corpus."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..tasks.items import Item
from ..warehouse.errors import InputError
from ..warehouse.home import Home

if TYPE_CHECKING:
    from ..tasks.retrieval.change import Load
    from ..tasks.retrieval.corpus import Corpus
    from ..tasks.retrieval.fetching import Fetch
    from ..tasks.retrieval.search import Searcher


def add_pages(paths: Sequence[Path | str] | Path | str, corpus: str = "default", lang: str | None = None) -> "Load":
    """Load files, archives or folders. `lang` overrides the language that they state, and with neither it is `en`."""
    return open_corpus(corpus).add([Path(path) for path in ([paths] if isinstance(paths, Path | str) else paths)], lang)


def fetch_pages(
    titles: Sequence[str] = (),
    searches: Sequence[str] = (),
    *,
    corpus: str = "default",
    lang: str = "en",
    contact: str | None = None,
    limit: int = 2,
    refresh: bool = False,
) -> "Fetch":
    """Load pages from live Wikipedia: those of these titles, and the first `limit` of each search."""
    from ..tasks.retrieval.fetching import Fetcher
    from ..tasks.retrieval.languages import checked_language
    from ..tasks.retrieval.wikipedia import operator_contact

    fetcher = Fetcher(open_corpus(corpus), checked_language(lang), operator_contact(contact), refresh)
    return fetcher.fetch(_texts(titles), [[words] for words in _texts(searches)], limit)


def fetch_pages_for(
    items: Sequence[Item], *, corpus: str = "default", contact: str | None = None, limit: int = 2, refresh: bool = False
) -> list["Fetch"]:
    """Load the live pages that these items need, in a fetch for each language. It sends their words to Wikimedia."""
    from ..tasks.detectors.needs import fetch_for
    from ..tasks.retrieval.wikipedia import operator_contact

    return fetch_for(items, open_corpus(corpus), operator_contact(contact), limit, refresh)


def load_searcher(corpus: str = "default", snapshot: str | None = None) -> "Searcher":
    """Its `search` reads the corpus as it is now, or at a snapshot."""
    from ..tasks.retrieval.search import Searcher

    return Searcher(open_corpus(corpus, snapshot))


def remove_pages(
    titles: Sequence[str] = (), sources: Sequence[str] = (), *, corpus: str = "default", lang: str | None = None
) -> "Load":
    """Take out the pages that have these titles or came from these files. Earlier snapshots keep them."""
    return open_corpus(corpus).remove(_texts(titles), _texts(sources), lang)


def prune_corpus(corpus: str = "default") -> int:
    """Delete all snapshots and the pages that are no longer current, and start a new one. Returns how many."""
    return open_corpus(corpus).prune()


def open_corpus(name: str, snapshot: str | None = None) -> "Corpus":
    from ..tasks.retrieval.corpus import Corpus

    return Corpus(Home.open(), name, snapshot)


def _texts(given: Sequence[str]) -> list[str]:
    texts = [given] if isinstance(given, str) else list(given)
    if not all(text.strip() for text in texts):
        raise InputError("A title, a search or a source cannot be empty.")
    return texts
