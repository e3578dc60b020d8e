"""Fetches the Wikipedia pages that items need. Only the items are read, never their gold."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from textwrap import shorten

import regex

from ..items import Item
from ..retrieval.corpus import Corpus
from ..retrieval.fetching import PAGES_PER_SEARCH, Fetch, Fetcher
from ..retrieval.languages import stated_language
from ..retrieval.readers.pages import sentences, tidy
from ..retrieval.terms import names_in
from ..text.language import resolve_language
from .cases import Case

# Wikipedia refuses a search of over 300.
_SEARCH_CHARACTERS = 250
_WORD = regex.compile(r"\w+")


def fetch_for(
    items: Sequence[Item], corpus: Corpus, contact: str, limit: int = PAGES_PER_SEARCH, refresh: bool = False
) -> list[Fetch]:
    """One fetch for each language. Nothing is sent of an item that has a source or a reference."""
    searches: dict[str, dict[tuple[str, ...], None]] = defaultdict(dict)
    for item in items:
        if item.own_passages is None and (lang := stated_language(resolve_language(item))):
            searches[lang] |= dict.fromkeys(filter(None, (wordings(text, lang) for text in _statements(item, lang))))
    return [Fetcher(corpus, lang, contact, refresh).fetch([], list(its), limit) for lang, its in searches.items()]


def wordings(text: str, lang: str) -> tuple[str, ...]:
    """Wikipedia wants every word of a search on the page, and a false claim has words that its page lacks.

    So the names come first, then the first name alone, and then the words that carry meaning.
    """
    names = [name for name in (_content(name, lang) for name in names_in(text)) if name]
    tried = (" ".join(names), *names[:1], _content(text, lang))
    return tuple(dict.fromkeys(filter(None, map(_shortened, tried))))


def _statements(item: Item, lang: str) -> list[str]:
    case = Case.split(item)
    said = sentences(tidy(item.text), lang) if case.refusal == "unsupported_language" else []
    return [*filter(None, [item.question]), *said, *(claim.statement for claim, _ in case.claims)]


def _content(text: str, lang: str) -> str:
    """Bare words in lower case cannot be read as search operators."""
    words = _WORD.findall(re.sub(r"['’]s\b", "", text.lower()))
    return " ".join(word for word in words if word not in _stop_words(lang))


def _shortened(words: str) -> str:
    return shorten(words, _SEARCH_CHARACTERS, placeholder="") or words[:_SEARCH_CHARACTERS]


@cache
def _stop_words(lang: str) -> frozenset[str]:
    from spacy.util import get_lang_class

    try:
        return frozenset(get_lang_class(lang).Defaults.stop_words)
    except ImportError:
        return frozenset()
