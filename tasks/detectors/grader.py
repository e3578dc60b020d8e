"""The `grader` detector: a language model grades a text against its reference, and says why."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from ..inference.model import ModelSettings
from ..inference.prompt import filled
from ..inference.requests import Completion
from ..items import Item
from ..verdicts import Detector, Verdict
from .findings import whole_verdict
from .replies import failure_of, said, shares_of
from .tagger import refusal_to_compare
from .workbench import DetectorOptions, Workbench

GRADES = ("poor", "fair", "good", "excellent")
_ASPECTS = {
    "consistency": "the text states nothing that the reference contradicts or lacks",
    "coverage": "the text has all the main points of the reference",
    "coherence": "the text is well ordered and easy to read",
}
_REASON_TOKENS = 96


class GraderSettings(DetectorOptions):
    model: ModelSettings
    flag_above: float = Field(default=0.5, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Grader(bench, self)


class Grader:
    """A grade is read from one token's probabilities, so nothing that the model writes can change its form."""

    def __init__(self, bench: Workbench, settings: GraderSettings) -> None:
        self._asker, self._settings = bench.asker, settings

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        model = self._asker.model(self._settings.model)
        asked = [
            (
                item,
                [
                    model.choice(_prompt("grade", item, aspect), GRADES)
                    for aspect in _ASPECTS
                    if not refusal_to_compare(item)
                ],
            )
            for item in items
        ]
        verdicts = [*map(self._graded, items, self._asker.ask(model, asked), strict=True)]
        asked = [
            (item, [model.request(_why(item, verdict, aspect), _REASON_TOKENS) for aspect in _ASPECTS])
            if verdict.status == "ok"
            else (item, [])
            for item, verdict in zip(items, verdicts, strict=True)
        ]
        return [*map(_explained, verdicts, self._asker.ask(model, asked), strict=True)]

    def _graded(self, item: Item, replies: Sequence[Completion]) -> Verdict:
        keys = tuple(reply.key for reply in replies)
        shares = shares_of(replies, GRADES)
        if status := refusal_to_compare(item) or failure_of(replies) or (None if shares else "error"):
            return Verdict(item.id, status, other_completion_keys=keys)
        points = [10 * sum(rank * share for rank, share in enumerate(its)) / (len(GRADES) - 1) for its in shares]
        measures = dict(zip([*_ASPECTS, "overall"], [*points, sum(points) / len(points)], strict=True))
        verdict = whole_verdict(item, round(sum(shares[0][:2]), 6), self._settings.flag_above)
        return replace(verdict, measures={name: round(it, 2) for name, it in measures.items()}).also_read(keys)


def _prompt(name: str, item: Item, aspect: str, **more: str) -> str:
    return filled(name, reference=item.gold_text or "", text=item.text, aspect=aspect, aim=_ASPECTS[aspect], **more)


def _why(item: Item, verdict: Verdict, aspect: str) -> str:
    return _prompt("reason", item, aspect, grade=GRADES[round(verdict.measures[aspect] / 10 * (len(GRADES) - 1))])


def _explained(verdict: Verdict, replies: Sequence[Completion]) -> Verdict:
    notes = {aspect: (said(reply),) for aspect, reply in zip(_ASPECTS, replies, strict=False) if said(reply)}
    return replace(verdict, notes=notes).also_read([reply.key for reply in replies])
