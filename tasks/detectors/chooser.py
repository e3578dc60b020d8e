"""The `chooser` detector: a language model says which of two hypotheses is the hallucination, or whether one is."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from ..inference.model import Model, ModelSettings
from ..inference.prompt import filled
from ..inference.requests import Completion, Request
from ..items import Item
from ..verdicts import Detector, Verdict
from .findings import whole_verdict
from .replies import failure_of, shares_of
from .tagger import refusal_to_compare
from .workbench import DetectorOptions, Workbench

_PLACES, _ANSWERS = ("first", "second"), ("no", "yes")


class ChooserSettings(DetectorOptions):
    model: ModelSettings
    flag_above: float = Field(default=0.5, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Chooser(bench, self)


class Chooser:
    """A text with a rival is shown in both places. The rival's own item asks the same, so a pair costs two requests."""

    def __init__(self, bench: Workbench, settings: ChooserSettings) -> None:
        self._asker, self._settings = bench.asker, settings

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        model = self._asker.model(self._settings.model)
        asked = [(item, [] if refusal_to_compare(item) else _requests(item, model)) for item in items]
        return [*map(self._verdict, items, self._asker.ask(model, asked), strict=True)]

    def _verdict(self, item: Item, replies: Sequence[Completion]) -> Verdict:
        keys, shares = [it.key for it in replies], shares_of(replies, _ANSWERS if item.rival is None else _PLACES)
        if status := refusal_to_compare(item) or failure_of(replies) or (None if shares else "error"):
            return Verdict(item.id, status).also_read(keys)
        score = shares[0][0] if item.rival is None else (shares[0][0] + shares[1][1]) / 2
        verdict = whole_verdict(item, round(score, 6), self._settings.flag_above).also_read(keys)
        return verdict if item.rival is None else replace(verdict, measures={"first_prob": round(shares[0][0], 6)})


def _requests(item: Item, model: Model) -> list[Request]:
    source = " ".join(item.source or ())
    known = f"{source} (That is: {item.reference})" if source and item.reference else item.gold_text or ""
    if item.rival is None:
        return [model.choice(filled("supported", source=known, text=item.text), _ANSWERS)]
    orders = ((item.text, item.rival), (item.rival, item.text))
    return [model.choice(filled("choose", source=known, first=one, second=other), _PLACES) for one, other in orders]
