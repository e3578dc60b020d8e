"""A text to check and, apart from it, the truth about its claims."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from .verdicts import SoftSpan, Span


@dataclass(frozen=True)
class Item:
    """All that a detector may see."""

    id: str
    text: str
    lang: str = "en"
    question: str | None = None
    source: tuple[str, ...] | None = None
    reference: str | None = None
    rival: str | None = None
    """Another hypothesis for the same source. One of the two holds a hallucination."""

    @property
    def own_passages(self) -> tuple[str, ...] | None:
        """What it is checked against in place of the corpus."""
        if self.source is not None:
            return self.source
        return (self.reference,) if self.reference else None

    @property
    def gold_text(self) -> str | None:
        """What it is compared with as a whole: its reference, or else its source."""
        return self.reference or (None if self.source is None else "\n\n".join(self.source))

    def alone(self) -> Item:
        return replace(self, source=None, reference=None)


@dataclass(frozen=True)
class GoldEvidence:
    """A sentence that helps to decide a claim, or with no position, a page."""

    title: str
    position: int | None = None


@dataclass(frozen=True)
class GoldClaim:
    item_id: str
    position: int
    start: int
    end: int
    is_false: bool
    source_id: str
    page: str
    evidence: tuple[GoldEvidence, ...] = ()
    statement: str | None = None
    """The claim as a sentence that stands alone, where its span is not one."""
    is_derived: bool = False
    """Its sentence was worked out from two true claims, and is scored apart."""


@dataclass(frozen=True)
class GoldHypothesis:
    """Where an item stands in a set of paraphrases or translations."""

    item_id: str
    pair_id: str
    slot: str | None
    """hyp1 or hyp2. None for a hypothesis that came alone."""
    language: str
    """`sv`, or for a translation `de-en`."""
    row_id: str
    """The id that its source has in its file."""
    is_hallucinated: bool | None = None
    type: str | None = None
    generator: str | None = None


@dataclass(frozen=True)
class GoldSpans:
    """The wrong characters of an item. A soft label is the share of annotators who marked them."""

    item_id: str
    hard_labels: tuple[Span, ...]
    soft_labels: tuple[SoftSpan, ...]
    page: str


Part = Literal["anchor", "fresh", "log", "labelled"]


@dataclass(frozen=True)
class Origin:
    """Where in a night an item belongs."""

    part: Part
    groups: dict[str, str] = field(default_factory=dict)
    pair_key: str | None = None


@dataclass(frozen=True)
class Dataset:
    items: list[Item]
    gold: list[GoldClaim]
    origins: dict[str, Origin] = field(default_factory=dict)
    labels: dict[str, bool] = field(default_factory=dict)
    """Whether a logged text holds a hallucination, where its user says."""
    spans: list[GoldSpans] = field(default_factory=list)
    hypotheses: list[GoldHypothesis] = field(default_factory=list)

    def __add__(self, other: Dataset) -> Dataset:
        origins, labels = self.origins | other.origins, self.labels | other.labels
        spans, hypotheses = self.spans + other.spans, self.hypotheses + other.hypotheses
        return Dataset(self.items + other.items, self.gold + other.gold, origins, labels, spans, hypotheses)

    def without(self, ids: set[str]) -> Dataset:
        return Dataset(
            [item for item in self.items if item.id not in ids],
            [claim for claim in self.gold if claim.item_id not in ids],
            {item_id: origin for item_id, origin in self.origins.items() if item_id not in ids},
            {item_id: label for item_id, label in self.labels.items() if item_id not in ids},
            [spans for spans in self.spans if spans.item_id not in ids],
            [hypothesis for hypothesis in self.hypotheses if hypothesis.item_id not in ids],
        )

    def as_part(self, part: Part) -> Dataset:
        """Its ids get the part's name in front, since the other parts of a night may use the same."""
        items = [replace(item, id=f"{part}:{item.id}") for item in self.items]
        gold = [replace(claim, item_id=f"{part}:{claim.item_id}") for claim in self.gold]
        spans = [replace(its, item_id=f"{part}:{its.item_id}") for its in self.spans]
        return Dataset(items, gold, {item.id: Origin(part) for item in items}, spans=spans)
