"""The `self_consistency` detector: a text's claims against other answers that are sampled for its question."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from itertools import islice
from statistics import fmean

from pydantic import Field

from ..inference.model import ModelSettings
from ..inference.prompt import filled
from ..items import Item
from ..verdicts import ClaimVerdict, Detector, Probabilities, Verdict
from .cases import Case
from .evidence.detector import EvidenceDetector, EvidenceSettings
from .findings import verdict_from
from .replies import revised, said, with_replies
from .workbench import Workbench

_TEMPERATURE = 0.9


class SelfConsistencySettings(EvidenceSettings):
    reads_corpus = False

    model: ModelSettings
    samples: int = Field(default=5, ge=2, le=100)

    def build(self, bench: Workbench) -> Detector:
        return SelfConsistency(bench, self)


class SelfConsistency:
    def __init__(self, bench: Workbench, settings: SelfConsistencySettings) -> None:
        self._asker, self._settings = bench.asker, settings
        self._whole = EvidenceDetector(bench, EvidenceSettings(narrow=False))
        self._evidence = EvidenceDetector(bench, settings)

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        # At a temperature of 0, all samples would be the same.
        sampling = {"temperature": self._settings.model.temperature or _TEMPERATURE}
        model = self._asker.model(self._settings.model.model_copy(update=sampling))
        cases, asked = [Case.split(item.alone()) for item in items], []
        for item, case in zip(items, cases, strict=True):
            count = self._settings.samples if case.claims and (item.question or "").strip() else 0
            # Rounded up, so that two answers to one question share their samples.
            tokens = 256 * (1 + len(item.text.encode()) // 768)
            asked.append((item, [model.request(_prompt(item), tokens, sample) for sample in range(1, count + 1)]))
        replies = self._asker.ask(model, asked)
        samples = [[*filter(None, map(said, its))] for its in replies]
        against = [replace(case.item, reference=it) for case, its in zip(cases, samples, strict=True) for it in its]
        judged = iter(self._whole.detect(against))
        verdicts = [self._vote(case, [*islice(judged, len(its))]) for case, its in zip(cases, samples, strict=True)]
        verdicts = [
            *map(
                with_replies,
                self._evidence.narrow_verdicts([case.item for case in cases], verdicts),
                replies,
                strict=True,
            )
        ]
        prompts = [
            filled("revise", question=item.question or "", draft=item.text, findings="\n".join(its))
            for item, its in zip(items, samples, strict=True)
        ]
        return revised(self._asker, model, items, verdicts, prompts)

    def _vote(self, case: Case, verdicts: Sequence[Verdict]) -> Verdict:
        ballots = [verdict.claims for verdict in verdicts if verdict.claims]
        if case.refusal or not ballots:
            return Verdict(case.item.id, case.refusal or "no_evidence")
        return verdict_from(case.item, [self._majority(its) for its in zip(*ballots, strict=True)])

    def _majority(self, ballots: Sequence[ClaimVerdict]) -> ClaimVerdict:
        """Samples that say nothing of the claim do not vote."""
        against, agreed = (sum(it.verdict == name for it in ballots) for name in ("contradicted", "supported"))
        probs = Probabilities(
            *(round(fmean(its), 6) for its in zip(*(astuple(it.probs) for it in ballots), strict=True))
        )
        bar = self._settings.flag_above
        is_wrong = against > agreed if bar is None else probs.contradicted > bar
        finding = "contradicted" if is_wrong else "supported" if agreed > against else "not_found"
        evidence = dict.fromkeys(it.evidence[0] for it in ballots if it.verdict == finding and it.evidence)
        return replace(ballots[0], verdict=finding, probs=probs, evidence=tuple(evidence))


def _prompt(item: Item) -> str:
    """The question as it was put, after any source that the first answer had."""
    return "\n\n".join([*(item.source or ()), item.question or ""])
