"""Ranks passages for a query: BM25 and embeddings propose them, and a cross-encoder orders them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from ...warehouse.lake import Lake
from ..inference.hub import Checkpoint
from ..inference.pair_scorer import PairScorer
from ..verdicts import Passage
from .embeddings import Similarity
from .index import Index, Match

RERANKER = Checkpoint("cross-encoder/ms-marco-MiniLM-L6-v2", "233902d25c440f23af6f7d6e94d2946bac0bee0a")
EMBEDDER = Checkpoint("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
MULTILINGUAL_RERANKER = Checkpoint(
    "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"
)
MULTILINGUAL_EMBEDDER = Checkpoint(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)

CANDIDATES = 10
# The reranker does not know that a claim names its page, and BM25 does.
_BM25_WEIGHT = 0.1
# Where no passage is this relevant, the rest of the best page is searched by meaning, and that of a close second.
_SETTLED = 8
_CLOSE_SECOND = 0.85
_PAGE_PASSAGES = 300
_NEAREST = 4
# Up to this many, reranking them all costs less than embedding them.
_FEW = 12
_PASSAGES_PER_PAGE = 2

Search = tuple[str, Index | None]


@dataclass(frozen=True)
class Hit:
    match: Match
    relevance: float

    @property
    def passage(self) -> Passage:
        return self.match.passage

    @property
    def score(self) -> float:
        return self.relevance + _BM25_WEIGHT * self.match.score


class Ranker:
    """Ranks English, or else every other language. Its models load at first need."""

    def __init__(self, lake: Lake, is_english: bool = True, stored_only: bool = False) -> None:
        reranker, embedder = (RERANKER, EMBEDDER) if is_english else (MULTILINGUAL_RERANKER, MULTILINGUAL_EMBEDDER)
        self._reranker = PairScorer(lake, reranker, "Ranking evidence", ["label_0"], 512, stored_only)
        self._similarities = {keep: Similarity(lake, embedder, keep, stored_only) for keep in (True, False)}

    @property
    def computed_count(self) -> int:
        return sum(scorer.computed_count for scorer in (self._reranker, *self._similarities.values()))

    def passages(self, searches: Sequence[Search], candidates: int = CANDIDATES) -> list[list[Hit]]:
        """For each search, at least that many passages where there are so many, best first."""
        queries, found = [query for query, _ in searches], self.by_words(searches, candidates)
        unseen = [_rest_of_pages(query, index, hits) for (query, index), hits in zip(searches, found, strict=True)]
        more = self._rerank(queries, self._nearest(queries, unseen))
        return [_best_first([*first, *second]) for first, second in zip(found, more, strict=True)]

    def by_words(self, searches: Sequence[Search], candidates: int = CANDIDATES) -> list[list[Hit]]:
        """For each search, only the passages that BM25 proposes, best first."""
        matches = [index.search(query, candidates) if index else [] for query, index in searches]
        return [_best_first(hits) for hits in self._rerank([query for query, _ in searches], matches)]

    def pages(self, searches: Sequence[Search], candidates: int = CANDIDATES) -> list[list[Hit]]:
        """For each search, the best passage of each of the best pages, best first."""
        matches = [
            index.best_pages(query, candidates, _PASSAGES_PER_PAGE) if index else [] for query, index in searches
        ]
        found = self._rerank([query for query, _ in searches], matches)
        return [best_of_each(hits, lambda hit: hit.match.page) for hits in found]

    def _rerank(self, queries: Sequence[str], matches: Sequence[list[Match]]) -> list[list[Hit]]:
        return [
            [Hit(match, relevance) for relevance, match in scored]
            for scored in _scored(self._reranker, queries, matches)
        ]

    def _nearest(self, queries: Sequence[str], matches: Sequence[list[Match]]) -> list[list[Match]]:
        nearest = list(matches)
        for in_corpus, similarity in self._similarities.items():
            # Only a user's source has no title.
            groups = [its if len(its) > _FEW and bool(its[0].passage.title) == in_corpus else [] for its in matches]
            for place, scored in enumerate(_scored(similarity, queries, groups)):
                if scored:
                    nearest[place] = [match for _, match in sorted(scored, key=lambda entry: -entry[0])[:_NEAREST]]
        return nearest


def _scored(
    scorer: PairScorer, queries: Sequence[str], matches: Sequence[list[Match]]
) -> list[list[tuple[float, Match]]]:
    # Any load shifts BM25's order a little, which must not change the key that the scores are stored under.
    groups = [sorted(its, key=lambda match: match.passage.titled()) for its in matches]
    pairs = [[(query, match.passage.titled()) for match in its] for query, its in zip(queries, groups, strict=True)]
    return [
        [(score, match) for [score], match in zip(scores, its, strict=True)]
        for scores, its in zip(scorer.score(pairs), groups, strict=True)
    ]


def best_of_each(hits: Iterable[Hit], key: Callable[[Hit], Hashable]) -> list[Hit]:
    """The best hit for each key, best first."""
    return _best_first({key(hit): hit for hit in reversed(_best_first(hits))}.values())


def _best_first(hits: Iterable[Hit]) -> list[Hit]:
    return sorted(hits, key=lambda hit: -hit.score)


def _rest_of_pages(query: str, index: Index | None, hits: list[Hit]) -> list[Match]:
    if not index or not hits or max(hit.relevance for hit in hits) >= _SETTLED:
        return []
    matches = sorted((hit.match for hit in hits), key=lambda match: -match.score)
    pages = dict.fromkeys(match.page for match in matches if match.score >= _CLOSE_SECOND * matches[0].score)
    seen = {hit.passage for hit in hits}
    rest = (match for page in list(pages)[:2] for match in index.search(query, _PAGE_PASSAGES, page))
    return list({match.passage: match for match in rest if match.passage not in seen}.values())
