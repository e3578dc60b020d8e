"""Judges a claim against its evidence. A base NLI model reads every claim, and a large one the unsure ones."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from ...warehouse.lake import Lake
from ..inference.hub import Checkpoint
from ..inference.pair_scorer import STATE, Pair, PairScorer
from ..inference.referee import LABELS
from ..retrieval.retriever import Evidence
from ..verdicts import Finding, Passage, Probabilities, premise_of

BASE = Checkpoint("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb")
LARGE = Checkpoint(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli", "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
)
CALIBRATION_FILE = Path(__file__).with_name("calibration.json")

# DeBERTa's positions are relative, so it can read past the 512 tokens of its training. The limits on the
# length of passages and claims keep the base model's pairs below this, and the large one's below twice this.
MAX_TOKENS = 4096
# The base model settles a claim when it gives one of these to supported, contradicted or not found.
_SURE = (0.8, 0.7, 0.9)

Reading = tuple[str, Evidence]


@dataclass(frozen=True)
class Calibration:
    """Two multinomial logistic regressions, with a row of weights per class that ends in its bias.

    `base` reads the base model's logits and final state. `both` reads its logits, and both of the large model's.
    """

    base: np.ndarray
    both: np.ndarray
    flag_above: float

    @classmethod
    def shipped(cls) -> Calibration:
        stored = json.loads(CALIBRATION_FILE.read_bytes())
        return cls(np.array(stored["base"]), np.array(stored["both"]), stored["flag_above"])

    def probabilities(self, base: Sequence[float], large: Sequence[float] = ()) -> Probabilities:
        """From the outputs of the models that read a claim. One with no evidence has none."""
        if not base:
            return Probabilities(0.0, 0.0, 1.0)
        logits = self.both @ [*base[: len(LABELS)], *large, 1] if large else self.base @ [*base, 1]
        powers = np.exp(logits - logits.max())
        return Probabilities(*(powers / powers.sum()).round(6).tolist())

    def is_sure(self, base: Sequence[float]) -> bool:
        return any(prob >= bar for prob, bar in zip(astuple(self.probabilities(base)), _SURE, strict=True))

    def finding(self, probs: Probabilities) -> Finding:
        if probs.contradicted > max(self.flag_above, probs.supported):
            return "contradicted"
        return "supported" if probs.supported > max(probs.not_found, probs.contradicted) else "not_found"


class Judge:
    def __init__(self, lake: Lake) -> None:
        self._base = PairScorer(lake, BASE, "Judging claims", (*LABELS, STATE), MAX_TOKENS)
        self._large = PairScorer(lake, LARGE, "Judging hard claims", (*LABELS, STATE), 2 * MAX_TOKENS)

    @property
    def computed_count(self) -> int:
        return self._base.computed_count + self._large.computed_count

    def probabilities(self, claims: Sequence[Reading], calibration: Calibration) -> list[Probabilities]:
        base = self.read_quickly(claims)
        large = self.read_closely(claims, [not calibration.is_sure(outputs) for outputs in base])
        return list(map(calibration.probabilities, base, large, strict=True))

    def read_quickly(self, claims: Sequence[Reading]) -> list[list[float]]:
        pairs = [_pair(found.best, claim) for claim, found in claims]
        return [[*chain(*rows)] for rows in self._base.score(pairs)]

    def read_closely(self, claims: Sequence[Reading], wanted: Sequence[bool]) -> list[list[float]]:
        pairs = [_pair(found.passages if it else (), claim) for (claim, found), it in zip(claims, wanted, strict=True)]
        return [[*chain(*rows)] for rows in self._large.score(pairs)]


def _pair(passages: Sequence[Passage], claim: str) -> list[Pair]:
    return [(premise_of(passages), claim)] if passages else []
