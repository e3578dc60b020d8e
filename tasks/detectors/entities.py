"""The `entities` detector: a text's named entities against those of its reference."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import Field

from ..items import Item
from ..verdicts import Detector, SoftSpan, Span, Status, Verdict
from .pipelines import Pipelines
from .workbench import DetectorOptions, Workbench

if TYPE_CHECKING:
    from spacy.tokens import Doc


class EntitySettings(DetectorOptions):
    pipelines: dict[str, str] = {}
    flag_above: float = Field(default=0, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Entities(self)

    def check(self, items: Sequence[Item]) -> None:
        Pipelines(self.pipelines).require(item.lang for item in items)


class Entities:
    def __init__(self, settings: EntitySettings) -> None:
        self._pipelines, self._flag_above = Pipelines(settings.pipelines, with_entities=True), settings.flag_above

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        self._pipelines.require(item.lang for item in items)
        refusals: list[Status | None] = [self._pipelines.refusal(item) for item in items]
        taken = [item for item, refusal in zip(items, refusals, strict=True) if not refusal]
        texts = self._pipelines.tag([(item.text, item.lang) for item in taken])
        golds = self._pipelines.tag([(item.gold_text or "", item.lang) for item in taken])
        verdicts = map(self._verdict, taken, texts, golds, strict=True)
        return [Verdict(item.id, it) if it else next(verdicts) for item, it in zip(items, refusals, strict=True)]

    def _verdict(self, item: Item, text: Doc, gold: Doc) -> Verdict:
        if item.gold_text is None:
            return Verdict(item.id, "no_evidence")
        said, expected = ({_name(entity.text) for entity in it.ents} for it in (text, gold))
        notes = {"added": tuple(sorted(said - expected)), "missing": tuple(sorted(expected - said))}
        compared = Verdict(item.id, "no_claims", measures=entity_scores(said, expected), notes=notes)
        if not said:
            return compared
        score = round(len(said - expected) / len(said), 6)
        added = [(it.start_char, it.end_char) for it in text.ents if _name(it.text) not in expected]
        hard = tuple(Span(*it) for it in added) if score > self._flag_above else ()
        soft = tuple(SoftSpan(*it, score) for it in added)
        return replace(compared, status="ok", score=score, hallucinated=bool(hard), hard_labels=hard, soft_labels=soft)


def entity_scores(said: Collection[str], expected: Collection[str]) -> dict[str, float]:
    """Of distinct entities. A score that would divide by zero is left out."""
    shared = len(set(said).intersection(expected))
    sizes = {"precision": len(said), "recall": len(expected), "f1": (len(said) + len(expected)) / 2}
    return {f"entity_{name}": round(shared / size, 6) for name, size in sizes.items() if size}


def _name(entity: str) -> str:
    return " ".join(entity.casefold().split()).removeprefix("the ").removesuffix("'s").removesuffix("’s")
