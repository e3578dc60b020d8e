"""Finds a claim's evidence: its best passages, and others that help to read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from ...warehouse.lake import Lake
from ..verdicts import Passage
from .background import background
from .index import Index, Match
from .ranking import CANDIDATES, Hit, Ranker, Search, best_of_each

_KEPT = 3
_SEARCHES_AT_ONCE = 1024


@dataclass(frozen=True)
class Evidence:
    hits: tuple[Hit, ...] = ()
    """The best passages, best first."""
    background: tuple[Passage, ...] = ()
    """Passages that help to read the best one."""
    runners_up: tuple[Hit, ...] = ()
    """The passages that ranked next, from which recall is counted."""

    @classmethod
    def of(cls, best: Sequence[Passage]) -> Evidence:
        """Of a row's own passages, where no reranker scored them."""
        return cls(tuple(Hit(Match(passage, 0, 1, True), 0) for passage in best))

    @property
    def best(self) -> tuple[Passage, ...]:
        return tuple(hit.passage for hit in self.hits)

    @property
    def passages(self) -> tuple[Passage, ...]:
        return (*self.best, *self.background)


class Retriever:
    def __init__(self, lake: Lake, stored_only: bool = False) -> None:
        self.ranker = Ranker(lake, stored_only=stored_only)

    def retrieve(self, searches: Iterable[Search]) -> list[Evidence]:
        """The evidence for each claim in its index."""
        searches, found = iter(searches), []
        while part := list(islice(searches, _SEARCHES_AT_ONCE)):
            found += [_evidence(*search, hits) for search, hits in zip(part, self.ranker.passages(part), strict=True)]
        return found


def _evidence(claim: str, index: Index | None, hits: list[Hit]) -> Evidence:
    if not index or not hits:
        return Evidence()
    # A text may hold one sentence twice.
    hits = best_of_each(hits, lambda hit: (hit.passage.title, hit.passage.text))
    ranked, kept = [hit.match for hit in hits], tuple(hits[:_KEPT])
    return Evidence(kept, background(claim, ranked, len(kept), index), tuple(hits[_KEPT:CANDIDATES]))
