"""What a detector says about an item. Offsets count code points, and the end is excluded."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from .items import Item

Status = Literal[
    "ok", "no_evidence", "no_claims", "unparseable", "truncated", "too_long", "unsupported_language", "error"
]
Finding = Literal["supported", "contradicted", "not_found"]


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    def lies_in(self, text: str) -> bool:
        return 0 <= self.start < self.end <= len(text)


def merged(spans: Sequence[Span]) -> list[Span]:
    result: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if result and span.start <= result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return result


@dataclass(frozen=True)
class SoftSpan(Span):
    prob: float


@dataclass(frozen=True)
class Passage:
    title: str
    position: int
    text: str
    revision: str
    section: str = ""
    chunk: int | None = None
    """The index of the source's chunk that holds it. None for a passage of the corpus or of a reference."""

    def titled(self) -> str:
        """A page's sentences often say only "He" or "It"."""
        return f"{self.title}: {self.text}" if self.title else self.text


def premise_of(passages: Sequence[Passage]) -> str:
    """Each page's title and then its sentences in order, as the NLI models saw FEVER in training."""
    pages: dict[str, list[str]] = {passage.title: [] for passage in passages}
    for passage in sorted(passages, key=lambda passage: passage.position):
        pages[passage.title].append(passage.text)
    return " ".join((f"{title} . " if title else "") + " ".join(texts) for title, texts in pages.items())


@dataclass(frozen=True)
class Probabilities:
    supported: float
    contradicted: float
    not_found: float


@dataclass(frozen=True)
class WordVerdict(Span):
    probs: Probabilities


@dataclass(frozen=True)
class ClaimVerdict(Span):
    verdict: Finding
    probs: Probabilities
    evidence: tuple[Passage, ...]
    statement: str | None = None
    """The claim as it was judged: a sentence that stands alone."""
    words: tuple[WordVerdict, ...] = ()
    """Each of its words, where a span model judged it. They are not stored in the lake."""


@dataclass(frozen=True)
class Verdict:
    item_id: str
    status: Status
    score: float | None = None
    hallucinated: bool | None = None
    hard_labels: tuple[Span, ...] = ()
    soft_labels: tuple[SoftSpan, ...] = ()
    claims: tuple[ClaimVerdict, ...] = ()
    correction: str | None = None
    completion_key: str | None = None
    claim_completion_keys: tuple[str, ...] = ()
    """Where a model was asked about each claim apart."""
    other_completion_keys: tuple[str, ...] = ()
    """The replies to a detector's other steps."""
    measures: dict[str, float] = field(default_factory=dict, hash=False)
    notes: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """A grader's reasons, or lists of entities."""

    @property
    def completion_keys(self) -> tuple[str, ...]:
        return (*filter(None, [self.completion_key]), *self.claim_completion_keys, *self.other_completion_keys)

    def also_read(self, keys: Sequence[str]) -> Verdict:
        return replace(self, other_completion_keys=(*self.other_completion_keys, *keys))

    def lies_in(self, text: str) -> bool:
        return all(span.lies_in(text) for span in (*self.hard_labels, *self.soft_labels, *self.claims))


class Detector(Protocol):
    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        """Return one verdict per item, in order."""
        ...
