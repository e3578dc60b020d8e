"""The `cascade` detector: a cheap detector settles the clear cases, and an expensive one the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..items import Item
from ..verdicts import Detector, Verdict


@dataclass(frozen=True)
class Cascade:
    cheap: Detector
    expensive: Detector
    pass_below: float
    flag_from: float

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        first = self.cheap.detect(items)
        unclear = [place for place, verdict in enumerate(first) if not self._is_clear(verdict)]
        second = self.expensive.detect([items[place] for place in unclear]) if unclear else []
        verdicts = [replace(verdict, measures={**verdict.measures, "escalated": 0.0}) for verdict in first]
        for place, verdict in zip(unclear, second, strict=True):
            verdict = verdict.also_read(first[place].completion_keys)
            verdicts[place] = replace(verdict, measures={**verdict.measures, "escalated": 1.0})
        return verdicts

    def _is_clear(self, verdict: Verdict) -> bool:
        if verdict.score is None:
            return verdict.status == "no_claims"
        return verdict.score >= self.flag_from if verdict.hallucinated else verdict.score < self.pass_below
