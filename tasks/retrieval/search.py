"""Searches a corpus for a person, in any of its languages."""

from dataclasses import dataclass

from ...warehouse.errors import InputError
from ...warehouse.lake import Lake
from .corpus import Corpus
from .languages import ENGLISH, checked_language
from .ranking import CANDIDATES, Ranker
from .readers.pages import tidy

QUERY_CHARACTERS = 2_000
LIMIT = 1_000


@dataclass(frozen=True)
class Result:
    score: float
    lang: str
    title: str
    section: str
    position: int
    text: str
    revision: str


class Searcher:
    """Reads the corpus as it was when this was made. Its models load at first need, and stay loaded."""

    def __init__(self, corpus: Corpus) -> None:
        corpus.require()
        corpus.warn_if_unfinished()
        if not (snapshot := corpus.snapshot()):
            raise InputError(f"The corpus {corpus.name} is empty. Load pages with `factspan corpus add`.")
        self._corpus, self._snapshot = corpus, snapshot
        lake = Lake(corpus.home)
        self._rankers = {is_english: Ranker(lake, is_english) for is_english in (True, False)}

    def search(
        self, query: str, limit: int = 5, lang: str | None = None, pages: bool = False, rerank: bool = True
    ) -> list[Result]:
        """The best passages, or with `pages` the best of each page. With no `lang`, it is told from the words."""
        if len(query) > QUERY_CHARACTERS or not (query := tidy(query)):
            raise InputError(f"A query must have from 1 to {QUERY_CHARACTERS:,} characters.")
        if not 1 <= limit <= LIMIT:
            raise InputError(f"The limit must be from 1 to {LIMIT:,}.")
        lang = self._snapshot.language_of(query) if lang is None else checked_language(lang)
        if not (index := self._snapshot.indexes.get(lang)):
            held = ", ".join(self._snapshot.indexes)
            raise InputError(f"The corpus {self._corpus.name} has no pages in {lang}, only in {held}.")
        if rerank:
            ranker = self._rankers[lang == ENGLISH]
            [hits] = (ranker.pages if pages else ranker.passages)([(query, index)], max(limit, CANDIDATES))
            found = [(hit.score, hit.passage) for hit in hits[:limit]]
        else:
            matches = index.best_pages(query, limit, 1) if pages else index.search(query, limit)
            found = [(match.score, match.passage) for match in matches]
        return [Result(score, lang, it.title, it.section, it.position, it.text, it.revision) for score, it in found]
