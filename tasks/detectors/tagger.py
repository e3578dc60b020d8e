"""The `tagger` detector: a probability for each word of a text, in any language that its model covers."""

from collections.abc import Sequence

import numpy as np
from pydantic import Field

from ...warehouse.lake import content_key
from ..items import Item
from ..tagging.grounds import Grounds
from ..tagging.labels import hard_labels, soft_labels, without_noise
from ..tagging.scorer import WordScorer
from ..tagging.weights import SHIPPED, Weights, digest_of
from ..validation import LocalPath
from ..verdicts import Detector, Status, Verdict
from .cases import is_too_long
from .workbench import DetectorOptions, Workbench


class TaggerSettings(DetectorOptions):
    reads_corpus = True

    weights: LocalPath = SHIPPED
    flag_above: float = Field(default=0.5, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Tagger(bench, self)

    def check(self, items: Sequence[Item]) -> None:
        Weights.load(self.weights)

    def fingerprint(self) -> str:
        return content_key(digest_of(self.weights), self.flag_above)


class Tagger:
    def __init__(self, bench: Workbench, settings: TaggerSettings) -> None:
        self._grounder, self._scorer = bench.grounder, bench.shared(WordScorer, settings.weights)
        self._flag_above = settings.flag_above

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        refusals: list[Status | None] = [refusal(item) for item in items]
        texts = self._grounder.ground([item for item, it in zip(items, refusals, strict=True) if not it])
        verdicts = (
            verdict_of(grounds, *probs, self._flag_above)
            for grounds, probs in zip(texts, self._scorer.score(texts), strict=True)
        )
        return [Verdict(item.id, it) if it else next(verdicts) for item, it in zip(items, refusals, strict=True)]


def refusal(item: Item) -> Status | None:
    return "too_long" if is_too_long(item) else None if any(map(str.isalnum, item.text)) else "no_claims"


def refusal_to_compare(item: Item) -> Status | None:
    return refusal(item) or ("no_evidence" if item.gold_text is None else None)


def verdict_of(grounds: Grounds, score: float, probs: np.ndarray, flag_above: float = 0.5) -> Verdict:
    if all(grounds.remarks):
        return Verdict(grounds.item.id, "no_claims")
    # A source that is there and empty supports nothing.
    score = 1.0 if grounds.item.source is not None and not grounds.pool else score
    hard = hard_labels(grounds.words, probs) if score > flag_above else ()
    soft = soft_labels(grounds.words, score * without_noise(probs))
    return Verdict(grounds.item.id, "ok", round(score, 6), bool(hard), hard, soft)
