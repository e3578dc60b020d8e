"""Finds what a text in any language is read against: a pool of passages, and the few of them for each clause."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Any

from ...warehouse.lake import Lake, content_key
from ..detectors.small_talk import is_small_talk
from ..items import Item
from ..retrieval.corpus import Corpus
from ..retrieval.index import Index
from ..retrieval.languages import ENGLISH, primary_language
from ..retrieval.ranking import Ranker
from ..retrieval.readers.pages import sentences, tidy
from ..retrieval.retriever import Evidence
from ..retrieval.topic import on_topic
from ..verdicts import Passage
from .words import Word, clauses_of, text_of, unwrapped, words_of

PREMISE_WORDS = 110
QUESTION_CHARACTERS = 600
_CANDIDATES = 8
_PAGES = 2
_PASSAGES_PER_PAGE = 40
# Citation numbers would pass for the text's own.
_MARKUP = re.compile(r"\[[1-9]\d{0,2}\]|(?<!\d)\*\*|\*\*(?!\d)|^ *(?:#{1,6}|[-*•]) +")
_NUMBERING = re.compile(r"^ *\d{1,2}\. +", re.MULTILINE)


@dataclass(frozen=True)
class Grounds:
    item: Item
    pool: tuple[Passage, ...]
    """All of the row's source or reference, or the parts of the corpus's best pages that resemble the text."""
    leading: tuple[Passage, ...] = ()
    """The passages that best answer the question."""

    @property
    def lang(self) -> str:
        return primary_language(self.item.lang)

    @cached_property
    def question(self) -> str:
        return question_of(self.item)

    @cached_property
    def clauses(self) -> list[list[Word]]:
        return clauses_of(self.item.text, self.lang)

    @property
    def words(self) -> list[Word]:
        return [word for clause in self.clauses for word in clause]

    @cached_property
    def premises(self) -> list[list[Passage]]:
        """For each clause, the passages that fit its premise, in the pool's order."""
        sizes = [len(words_of(passage.titled())) for passage in self.pool]
        if sum(sizes) <= PREMISE_WORDS:
            return [list(self.pool)] * len(self.clauses)
        index, premises = self.index(), []
        leading = [self.pool.index(passage) for passage in self.leading]
        for number, clause in enumerate(self.clauses):
            said = text_of(self.item.text, clause)
            near = [it.passage.position for it in index.search(f"{said} {self.question * (not number)}", _CANDIDATES)]
            chosen, room = [], PREMISE_WORDS
            # A list often follows the sentence that announces it.
            following = [place + 1 for place in [*leading[:1], *near[:1]] if place + 1 < len(sizes)]
            for place in dict.fromkeys([*near[:1], *leading, *near[1:3], *following, *near[3:], 0]):
                if sizes[place] <= room or not chosen:
                    chosen.append(place)
                    room -= sizes[place]
            premises.append([self.pool[place] for place in sorted(chosen)])
        return premises

    @cached_property
    def remarks(self) -> list[bool]:
        """For each clause, whether it is small talk, a refusal or an offer. Only English ones are known."""
        said = (tidy(text_of(self.item.text, clause)) for clause in self.clauses)
        return [self.lang == ENGLISH and is_small_talk(it) for it in said]

    @cached_property
    def copies(self) -> list[bool]:
        """For each clause, whether it is word for word one of the evidence's."""
        known = {_wording(clause) for passage in self.pool for clause in clauses_of(passage.text, self.lang)}
        return [_wording(clause) in known for clause in self.clauses]

    def index(self) -> Index:
        """A passage's position in it is its place in the pool."""
        return Index.of_source([passage.titled() for passage in self.pool], "", self.lang)


class Grounder:
    """Reads the corpus as it was when this was made, or last turned to it."""

    def __init__(self, corpus: Corpus, lake: Lake, stored_only: bool = False) -> None:
        self.turn_to(corpus)
        self.rankers = {english: Ranker(lake, english, stored_only) for english in (True, False)}

    @property
    def computed_count(self) -> int:
        return sum(ranker.computed_count for ranker in self.rankers.values())

    def turn_to(self, corpus: Corpus) -> None:
        self._corpus, self._snapshot = corpus, corpus.snapshot()

    def indexes(self, items: Sequence[Item]) -> list[Index | None]:
        """The corpus in the language of each item that has no source or reference."""
        langs = [primary_language(item.lang) if item.own_passages is None else None for item in items]
        return self._corpus.indexes_for(self._snapshot, langs)

    def ground(self, items: Sequence[Item]) -> list[Grounds]:
        indexes, found = self.indexes(items), {}
        for english, ranker in self.rankers.items():
            places = [place for place, index in enumerate(indexes) if index and (index.lang == ENGLISH) == english]
            searched = _from_corpus([(items[place], indexes[place]) for place in places], ranker)
            found |= zip(places, searched, strict=True)
        return [found.get(place) or _from_own(item) for place, item in enumerate(items)]


def question_of(item: Item) -> str:
    """A long prompt ends with what it asks."""
    return tidy(item.question or "")[-QUESTION_CHARACTERS:]


def own_pool(item: Item) -> tuple[Passage, ...]:
    """The sentences of a row's source or reference."""
    own, lang = item.own_passages or (), primary_language(item.lang)
    # One line that opens with a number is no list.
    plain = (unwrapped(_NUMBERING.sub("", it) if len(_NUMBERING.findall(it)) > 1 else it) for it in own)
    lines = (tidy(_MARKUP.sub("", line)) for passage in plain for line in passage.splitlines())
    texts = [part for line in lines for sentence in sentences(line, lang) for part in _parts(sentence)]
    revision = content_key(own)
    return tuple(Passage("", position, text, revision) for position, text in enumerate(texts))


def _from_own(item: Item) -> Grounds:
    pool = own_pool(item)
    # A reference is an answer to the question, and opens with it.
    return Grounds(item, pool, pool[:1] if item.source is None else ())


def _from_corpus(searched: Sequence[tuple[Item, Any]], ranker: Ranker) -> Iterator[Grounds]:
    queries = [_queries(item) for item, _ in searched]
    searches = [(query, index) for its, (_, index) in zip(queries, searched, strict=True) for query in its]
    ranked = iter(ranker.by_words(searches))
    for (item, index), its in zip(searched, queries, strict=True):
        pool, hits = set[Passage](), ()
        for query in its:
            hits = on_topic(query, Evidence(tuple(next(ranked)))).hits
            pool.update(hit.passage for hit in hits)
            words = f"{query} {item.text[:QUESTION_CHARACTERS]}" if question_of(item) else query
            for page in [*dict.fromkeys(hit.match.page for hit in hits)][:_PAGES]:
                pool.update(match.passage for match in index.search(words, _PASSAGES_PER_PAGE, page))
        leading = tuple(hit.passage for hit in hits[:2]) if len(its) == 1 else ()
        yield Grounds(item, tuple(sorted(pool, key=astuple)), leading)


def _queries(item: Item) -> list[str]:
    """A false answer would lead to the wrong page, so where there is a question, only that is searched."""
    if question := question_of(item):
        return [question]
    return [tidy(text_of(item.text, clause)) for clause in clauses_of(item.text, primary_language(item.lang))]


def _wording(clause: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.text.casefold() for word in clause if word.is_content or word.text in "-−<>%$€£?")


def _parts(sentence: str) -> list[str]:
    words = words_of(sentence)
    return [text_of(sentence, words[start : start + PREMISE_WORDS]) for start in range(0, len(words), PREMISE_WORDS)]
