"""Has an NLI model read segments of an answer, each beside the few passages that bear on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....warehouse.lake import Lake
from ...inference.pair_scorer import STATE, PairScorer
from ...inference.referee import LABELS
from ...retrieval.embeddings import NearestPassages
from ...retrieval.languages import ENGLISH
from ...retrieval.source import WINDOW_WORDS, Source
from ...retrieval.terms import content_terms
from ...tagging.grounds import question_of
from ...tagging.reading import NLI
from ...verdicts import Passage, Span, premise_of
from ..bare_answers import bare_answer
from ..claims import Claim, split_claims
from ..judge import LARGE, MAX_TOKENS
from .windows import WindowedItem

ENTAILMENT, CONTRADICTION, NEUTRAL = range(3)
NO_PREMISE_LOGITS = (-10.0, -10.0, 0.0)
# A source of more words is searched by meaning too.
MAX_WORDS_SEARCHED_BY_TERMS = 1500
MAX_BARE_ANSWER_CHARACTERS = 25


@dataclass(frozen=True)
class EntailmentCheck:
    """One statement of a segment, with its evidence and, once it is scored, the model's logits."""

    segment_index: int
    claim: Claim
    passages: tuple[Passage, ...]
    """The deciding passage comes first."""
    question: str = ""
    """What the user said, if the model reads that too."""
    logits: tuple[float, ...] = ()

    @property
    def premise(self) -> str:
        return f"{premise_of(self.passages)} {self.question}".strip()

    @property
    def doubt(self) -> float:
        """The log odds that the passages do not entail the claim."""
        return float(np.logaddexp(self.logits[CONTRADICTION], self.logits[NEUTRAL]) - self.logits[ENTAILMENT])


class EntailmentChecker:
    def __init__(self, lake: Lake, nearest: NearestPassages) -> None:
        self._nearest = nearest
        self._scorers = {
            True: PairScorer(lake, LARGE, "Judging claims", (*LABELS, STATE), 2 * MAX_TOKENS),
            False: PairScorer(lake, NLI, "Judging claims", LABELS, 2 * MAX_TOKENS),
        }

    @property
    def computed_count(self) -> int:
        return sum(scorer.computed_count for scorer in self._scorers.values())

    def check_segments(
        self, items: Sequence[WindowedItem], selections: Sequence[Sequence[int]]
    ) -> list[list[EntailmentCheck]]:
        """Return the scored checks of each item's segments whose indexes are in its selection."""
        planned = [self._plan_checks(item, indexes) for item, indexes in zip(items, selections, strict=True)]
        owners = [item for item, checks in zip(items, planned, strict=True) for _ in checks]
        checks = self._score_checks(owners, [check for checks in planned for check in checks])
        retries = [
            (index, retry) for index, check in enumerate(checks) for retry in _list_retries(owners[index], check)
        ]
        rescored = self._score_checks([owners[index] for index, _ in retries], [retry for _, retry in retries])
        for (index, _), retry in zip(retries, rescored, strict=True):
            checks[index] = min(checks[index], retry, key=lambda check: check.doubt)
        scored = iter(checks)
        return [[next(scored) for _ in item_checks] for item_checks in planned]

    def _plan_checks(self, item: WindowedItem, indexes: Sequence[int]) -> list[EntailmentCheck]:
        if not indexes:
            return []
        statements, source = _list_statements(item, indexes), Source(item.passages, item.source_language)
        queries, limit = [claim.statement for _, claim in statements], MAX_WORDS_SEARCHED_BY_TERMS
        nearest: Sequence[Sequence[int]] = [()] * len(queries)
        if source.word_count > (limit if item.language == item.source_language else WINDOW_WORDS):
            nearest = self._nearest.search(queries, [passage.text for passage in item.passages])
        return [
            EntailmentCheck(index, claim, source.select_passages(claim.statement, by_meaning[:4]))
            for (index, claim), by_meaning in zip(statements, nearest, strict=True)
        ]

    def _score_checks(self, owners: Sequence[WindowedItem], checks: Sequence[EntailmentCheck]) -> list[EntailmentCheck]:
        """`owners` has the item of each check."""
        scored = list(checks)
        for is_english, scorer in self._scorers.items():
            indexes = [index for index, item in enumerate(owners) if item.is_english == is_english]
            pairs = [(checks[index].premise, checks[index].claim.statement) for index in indexes]
            for index, rows in zip(indexes, scorer.score([[pair] if pair[0] else [] for pair in pairs]), strict=True):
                entailed, contradicted, neutral = rows[0][:3] if rows else NO_PREMISE_LOGITS
                if checks[index].claim.is_denied:
                    entailed, contradicted = contradicted, entailed
                scored[index] = replace(checks[index], logits=(entailed, contradicted, neutral))
        return scored


def _list_statements(item: WindowedItem, indexes: Sequence[int]) -> list[tuple[int, Claim]]:
    """Return each segment as it is written, or in English as its clauses with their subject, header or question."""
    question, claims = question_of(item.item), []
    if item.language == ENGLISH:
        claims = split_claims(item.text)
        if bare := bare_answer(item.text, question):
            claims = [bare, *(claim for claim in claims if claim.end > bare.end)]
    starts, statements = np.array([claim.start for claim in claims]), []
    for index in indexes:
        segment = item.segments[index]
        first, end = np.searchsorted(starts, [segment.start, segment.end])
        inside = [claim for claim in claims[first:end] if claim.end <= segment.end]
        statements += [(index, claim) for claim in inside or [_read_segment(item, segment, question)]]
    return statements


def _read_segment(item: WindowedItem, segment: Span, question: str) -> Claim:
    statement = " ".join(item.text[segment.start : segment.end].split())
    is_bare = segment == item.segments[0] and len(statement.encode()) <= MAX_BARE_ANSWER_CHARACTERS
    return Claim(segment.start, segment.end, f"{question} {statement}".strip() if is_bare else statement)


def _list_retries(item: WindowedItem, check: EntailmentCheck) -> Iterator[EntailmentCheck]:
    """Yield the other readings of a claim that is not entailed: with its pronoun as written, and with the question."""
    if check.doubt > 0 and check.claim.other_readings:
        yield replace(check, claim=replace(check.claim, statement=check.claim.other_readings[-1]))
    # The question is read only where the source neither supports nor contradicts, so it cannot override the source.
    if np.argmax(check.logits) == NEUTRAL:
        question = item.segment_questions[check.segment_index]
        if (content_terms(check.claim.statement) & content_terms(question)) - content_terms(check.premise):
            yield replace(check, question=question)
