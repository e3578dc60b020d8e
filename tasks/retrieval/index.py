"""BM25 search over one language's passages, which favours the pages that a query names."""

import json
import math
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tantivy
from tantivy import Occur, Order, Query

from ..verdicts import Passage
from .languages import ENGLISH
from .terms import analyzer, page_name, spaced, terms

# Raise it when the fields or the terms change. Indexes of another version are then built again from the store.
INDEX_VERSION = 2
# A longer passage is indexed as several, so that what is retrieved always fits the models.
PASSAGE_CHARACTERS = 700
_NAME_TERMS = 12
_REDIRECTS = 20
_ROUND_DEPTH = 5
# In a larger index, only a query's rarest terms find passages: at least this many, and up to this share of all.
_SMALL, _FEWEST_FOUND, _FOUND_SHARE = 20_000, 100, 0.002
# A term that is in more than this share of a large index costs much time and says little.
_COMMON_SHARE = 0.05

_SCHEMA = (
    tantivy.SchemaBuilder()
    .add_text_field("body", tokenizer_name="words", index_option="freq")
    # Without frequencies in every field of a query, tantivy cannot skip passages that score too low.
    .add_text_field("name", tokenizer_name="raw", index_option="freq")
    .add_text_field("title", tokenizer_name="raw", index_option="freq")
    .add_text_field("alias", tokenizer_name="raw", index_option="basic")
    .add_integer_field("page", indexed=True, fast=True)
    .add_integer_field("position", fast=True)
    .add_bytes_field("stored", stored=True)
    .build()
)


@dataclass(frozen=True)
class Match:
    passage: Passage
    score: float
    page: int
    """Two documents may have one title, so pages go by number."""
    is_numbered: bool
    """The source numbered its sentences, so that gold labels can refer to the passage's position."""
    by_redirect: bool = False
    """The query has another title of the page."""


class Writer:
    """Adds to an index, in a folder or else in memory. Pages must come in the order of their numbers."""

    def __init__(self, lang: str, folder: Path | None = None) -> None:
        self._lang, self._index = lang, tantivy.Index(_SCHEMA, str(folder) if folder else None)
        self._index.register_tokenizer("words", analyzer(lang))
        self._index.config_reader(reload_policy="manual")
        # With one thread the documents keep their order, which settles ties the same way in every build.
        self._writer = self._index.writer(heap_size=400_000_000 if folder else 15_000_000, num_threads=1)

    def last_page(self) -> int:
        """The highest page number that is committed, or 0."""
        self._index.reload()
        hits = self._index.searcher().search(Query.all_query(), 1, count=False, order_by_field="page").hits
        return hits[0][0] if hits else 0

    def add(
        self, page: int, title: str, revision: str, passages: Iterable[tuple[int, str, str]], is_numbered: bool = False
    ) -> None:
        """Each passage is a position, a section and a text."""
        name, heading = _name(title, self._lang), spaced(title)
        for position, section, whole in passages:
            for text in textwrap.wrap(whole, PASSAGE_CHARACTERS) if len(whole) > PASSAGE_CHARACTERS else [whole]:
                document = tantivy.Document()
                document.add_text("body", f"{heading} {spaced(f'{section} {text}')}")
                document.add_text("name", name)
                document.add_text("title", title)
                document.add_integer("page", page)
                document.add_integer("position", position)
                document.add_bytes("stored", _packed([title, position, text, revision, section, page, is_numbered]))
                self._writer.add_document(document)

    def add_redirect(self, page: int, title: str, target: str) -> None:
        document = tantivy.Document(alias=_name(title, self._lang), stored=_packed(target))
        document.add_integer("page", page)
        self._writer.add_document(document)

    def remove(self, pages: Sequence[int]) -> None:
        if pages:
            self._writer.delete_documents_by_query(Query.term_set_query(_SCHEMA, "page", pages))

    def commit(self) -> None:
        self._writer.commit()

    def finish(self) -> Index:
        self._writer.commit()
        self._writer.wait_merging_threads()
        self._index.reload()
        return Index(self._index, self._lang)


def _name(title: str, lang: str) -> str:
    return " ".join(terms(page_name(title), lang))


_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


def _packed(value: object) -> bytes:
    return _ENCODER.encode(value).encode()


class Index:
    def __init__(self, index: tantivy.Index, lang: str) -> None:
        index.config_reader(reload_policy="manual")
        self._searcher, self.lang = index.searcher(), lang

    def __len__(self) -> int:
        return self._searcher.num_docs

    @classmethod
    def open(cls, folder: Path) -> Index:
        """The folder is named for its language."""
        return cls(tantivy.Index.open(str(folder)), folder.name)

    @classmethod
    def of_source(cls, sentences: Sequence[str], revision: str, lang: str = ENGLISH) -> Index:
        """An index in memory of one text, which has no title."""
        writer = Writer(lang)
        writer.add(1, "", revision, ((position, "", text) for position, text in enumerate(sentences)))
        return writer.finish()

    def search(self, query: str, limit: int, page: int | None = None) -> list[Match]:
        """Within one page, passages that have none of the query's terms are found too."""
        found, targets = self._query(query)
        if page is not None:
            found = Query.boolean_query([(Occur.Must, Query.const_score_query(_in(page), 0)), (Occur.Should, found)])
        return [replace(it, by_redirect=True) if it.passage.title in targets else it for it in self._find(found, limit)]

    def best_pages(self, query: str, limit: int, each: int) -> list[Match]:
        """The best few passages of each of the best pages."""
        found: list[Match] = []
        wanted, _ = self._query(query)
        # A page that the query names can fill any number of places, so each round leaves out the pages found so far.
        while len(pages := {match.page for match in found}) < limit:
            others = [(Occur.Must, wanted), *((Occur.MustNot, _in(page)) for page in pages)]
            if not (matches := self._find(Query.boolean_query(others), limit * each * _ROUND_DEPTH)):
                break
            found += matches
        by_page: dict[int, list[Match]] = {}
        for match in found:
            by_page.setdefault(match.page, []).append(match)
        return [match for matches in list(by_page.values())[:limit] for match in matches[:each]]

    def search_pages(self, names: Iterable[str], words: Iterable[str], limit: int) -> list[Match]:
        """Search only the pages of these names."""
        pages = Query.term_set_query(_SCHEMA, "name", [_name(name, self.lang) for name in names])
        clauses = [(Occur.Must, Query.const_score_query(pages, 0)), (Occur.Must, _any_of(body=words))]
        return self._find(Query.boolean_query(clauses), limit)

    def opening(self, page: int) -> Passage:
        """A page's first passage, which says what the page is about."""
        return self.first_passages(page, 1)[0]

    def first_passages(self, page: int, limit: int) -> list[Passage]:
        hits = self._searcher.search(_in(page), limit, False, order_by_field="position", order=Order.Asc).hits
        return [self._match(address, 0).passage for _, address in hits]

    def likelihood(self, query: str) -> float:
        """How usual the query's words are here, as a log probability. It is highest in the query's own language."""
        shares = (self._searcher.doc_freq("body", word) / len(self) for word in terms(query, self.lang))
        return sum(math.log(share + 1e-7) for share in shares)

    def _query(self, query: str) -> tuple[Query, list[str]]:
        """With the titles that the query names through a redirect."""
        words = terms(query, self.lang)
        names = {
            " ".join(words[start : start + more + 1]) for start in range(len(words)) for more in range(_NAME_TERMS)
        }
        aliases = Query.term_set_query(_SCHEMA, "alias", list(names))
        redirects = {self._stored(address) for _, address in self._searcher.search(aliases, _REDIRECTS, False).hits}
        # A page that is named both ways must not count twice.
        targets = [title for title in redirects if _name(title, self.lang) not in names]
        leading, following = self._by_rarity(words)
        found = _any_of(body=leading, name=[it for it in names if self._searcher.doc_freq("name", it)], title=targets)
        return Query.boolean_query([(Occur.Must, found), (Occur.Should, _any_of(body=following))]), targets

    def _by_rarity(self, words: list[str]) -> tuple[list[str], list[str]]:
        """The terms that find passages, and those that only add to their scores."""
        if len(self) <= _SMALL:
            return words, []
        leading, following, total = [], [], 0
        for count, word in sorted((self._searcher.doc_freq("body", word), word) for word in set(words)):
            if total < _FEWEST_FOUND or total + count <= max(_SMALL / 2, _FOUND_SHARE * len(self)):
                leading.append(word)
            elif count <= max(_SMALL, _COMMON_SHARE * len(self)):
                following.append(word)
            total += count
        return leading, following

    def _find(self, query: Query, limit: int) -> list[Match]:
        return [self._match(address, score) for score, address in self._searcher.search(query, limit, count=False).hits]

    def _match(self, address: tantivy.DocAddress, score: float) -> Match:
        *passage, page, is_numbered = self._stored(address)
        return Match(Passage(*passage), score, page, is_numbered)

    def _stored(self, address: tantivy.DocAddress) -> Any:
        return json.loads(self._searcher.doc(address)["stored"][0])


def _in(page: int) -> Query:
    return Query.term_query(_SCHEMA, "page", page, "basic")


def _any_of(**fields: Iterable[str]) -> Query:
    return Query.boolean_query(
        [
            (Occur.Should, Query.term_query(_SCHEMA, field, term, "freq"))
            for field, its in fields.items()
            for term in sorted(set(its))
        ]
    )
