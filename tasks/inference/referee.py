"""Says whether one sentence follows from another, for the steps that build and score datasets."""

import math
from collections.abc import Sequence

from ...warehouse.lake import Lake
from ..verdicts import Probabilities
from .hub import Checkpoint
from .pair_scorer import Pair, PairScorer

LABELS = ("entailment", "contradiction", "neutral")
MAX_TOKENS = 1024


class Referee:
    def __init__(self, lake: Lake, checkpoint: Checkpoint) -> None:
        self._scorer = PairScorer(lake, checkpoint, "Reading pairs", LABELS, MAX_TOKENS)

    @property
    def computed_count(self) -> int:
        return self._scorer.computed_count

    def read(self, pairs: Sequence[Pair]) -> list[Probabilities]:
        """Each pair is a premise and a hypothesis."""
        powers = ([*map(math.exp, logits)] for [logits] in self._scorer.score([[pair] for pair in pairs]))
        return [Probabilities(*(power / sum(its) for power in its)) for its in powers]

    def entailed(self, pairs: Sequence[Pair]) -> list[float]:
        return [probs.supported for probs in self.read(pairs)]
