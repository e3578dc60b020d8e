"""A source with its hypotheses, and the items that detectors get of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....warehouse.lake import content_key
from ...items import Dataset, GoldHypothesis, GoldSpans, Item
from ...retrieval.terms import terms
from ...verdicts import SoftSpan, Span

SLOTS = ("hyp1", "hyp2")


@dataclass(frozen=True)
class Row:
    id: str
    language: str
    """`sv` for a paraphrase, and `de-en` for a translation."""
    source: str
    reference: str | None = None
    hypotheses: tuple[str, ...] = ()
    """Two, of which one is wrong. SHROOM has one, and a source to generate from has none."""
    wrong: tuple[bool, ...] | None = None
    type: str | None = None
    span: Span | None = None
    """What was changed, in the wrong hypothesis."""
    generator: str | None = None
    pair_id: str | None = None
    """In place of the language and the id, where a detector must not learn those."""

    @property
    def lang(self) -> str:
        """Of the hypotheses."""
        return self.language.rpartition("-")[2]

    @property
    def is_translation(self) -> bool:
        return "-" in self.language

    @property
    def plus(self) -> str:
        return self.hypotheses[(self.wrong or ()).index(False)]

    @property
    def minus(self) -> str:
        return self.hypotheses[(self.wrong or ()).index(True)]

    def paired(self, plus: str, minus: str, wrong_first: bool = False, **more: object) -> Row:
        order = -1 if wrong_first else 1
        return replace(self, hypotheses=(plus, minus)[::order], wrong=(False, True)[::order], **more)


def shuffled(rows: Sequence[Row], seed: object) -> list[Row]:
    """In an order that says nothing, with the wrong hypothesis first in half of each type."""
    ordered = sorted(rows, key=lambda row: (row.generator or "", row.type or "", content_key(seed, row)))
    placed = [row.paired(row.plus, row.minus, wrong_first=bool(place % 2)) for place, row in enumerate(ordered)]
    return sorted(placed, key=lambda row: content_key(seed, "order", row))


def overlap(source: str, hypothesis: str) -> float:
    """The share of the hypothesis's words that the source has."""
    known, said = set(terms(source)), terms(hypothesis)
    return sum(term in known for term in said) / max(len(said), 1)


def dataset_of(rows: Sequence[Row], contrastive: bool = True, with_reference: bool = False) -> Dataset:
    """Each hypothesis is an item. Spans are gold only if every row has one."""
    dataset, has_spans = Dataset([], []), all(row.span for row in rows)
    for row in rows:
        pair_id, is_pair = row.pair_id or f"{row.language}-{row.id}", len(row.hypotheses) == 2
        for place, text in enumerate(row.hypotheses):
            slot, is_wrong = SLOTS[place] if is_pair else None, row.wrong[place] if row.wrong else None
            key = f"{pair_id}:{slot}" if slot else pair_id
            rival = row.hypotheses[1 - place] if is_pair and contrastive else None
            reference = row.reference if with_reference else None
            dataset.items.append(Item(key, text, row.lang, source=(row.source,), reference=reference, rival=rival))
            gold = GoldHypothesis(key, pair_id, slot, row.language, row.id, is_wrong, row.type, row.generator)
            dataset.hypotheses.append(gold)
            if row.span and has_spans:
                hard = (row.span,) if is_wrong else ()
                dataset.spans.append(GoldSpans(key, hard, tuple(SoftSpan(it.start, it.end, 1) for it in hard), pair_id))
    return dataset


def record_of(row: Row) -> dict[str, object]:
    """HalluciGen's columns for detection, and those for generation."""
    return {
        "id": int(row.id) if row.id.isdecimal() and row.id == str(int(row.id)) else row.id,
        "langpair" if row.is_translation else "lang": row.language,
        "source": row.source,
        "reference": row.reference,
        "hyp+": row.plus,
        "hyp-": row.minus,
        "type": row.type,
        "span": row.span and [row.span.start, row.span.end],
        **dict(zip(SLOTS, row.hypotheses, strict=True)),
        "label": SLOTS[row.hypotheses.index(row.minus)],
    }
