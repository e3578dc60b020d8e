"""Judges English claims against the passages that were retrieved from a corpus or a reference."""

from collections.abc import Sequence
from typing import NamedTuple

from ...retrieval.retriever import Evidence
from ...retrieval.topic import on_topic
from ...verdicts import ClaimVerdict, Probabilities, Verdict
from ..cases import Case
from ..claims import Claim
from ..findings import finding_above, verdict_from
from ..judge import Calibration, Judge
from ..workbench import Workbench


class _Reading(NamedTuple):
    case: Case
    claim: Claim
    statement: str
    evidence: Evidence


class ClaimJudge:
    def __init__(self, bench: Workbench, flag_above: float | None) -> None:
        self._gatherer, self._judge, self._flag_above = bench.gatherer, bench.shared(Judge), flag_above
        self._calibration = Calibration.shipped()

    def judge_cases(self, cases: Sequence[Case]) -> list[Verdict]:
        readings = [
            _Reading(case, claim, claim.statement, evidence) for case in cases for claim, evidence in case.claims
        ]
        judged = iter(self._classify_claims(readings))
        verdicts = [[next(judged) for _ in case.claims] for case in cases]
        self._retry_other_readings(cases, verdicts)
        return [
            Verdict(case.item.id, case.refusal) if case.refusal else verdict_from(case.item, claims)
            for case, claims in zip(cases, verdicts, strict=True)
        ]

    def _classify_claims(self, readings: Sequence[_Reading]) -> list[ClaimVerdict]:
        readings = [reading._replace(evidence=on_topic(reading.statement, reading.evidence)) for reading in readings]
        pairs = [(reading.statement, reading.evidence) for reading in readings]
        return [*map(self._build_verdict, readings, self._judge.probabilities(pairs, self._calibration), strict=True)]

    def _build_verdict(self, reading: _Reading, probs: Probabilities) -> ClaimVerdict:
        item, probs, threshold = reading.case.item, reading.claim.as_said(probs), self._flag_above
        finding = self._calibration.finding(probs) if threshold is None else finding_above(item, probs, threshold)
        return reading.claim.judged(finding, probs, reading.evidence.passages, reading.statement)

    def _retry_other_readings(self, cases: Sequence[Case], verdicts: list[list[ClaimVerdict]]) -> None:
        """Update `verdicts`: a pronoun or a split may be misread, so a claim is supported if any reading of it is."""
        retries = [
            [
                (index, statement)
                for index, (claim, _) in enumerate(case.claims)
                if case_verdicts[index].verdict != "supported"
                for statement in _list_other_readings(claim, case)
            ]
            for case, case_verdicts in zip(cases, verdicts, strict=True)
        ]
        statements = [[statement for _, statement in case_retries] for case_retries in retries]
        evidence = iter(self._gatherer.search([case.item for case in cases], statements))
        readings = [
            _Reading(case, case.claims[index][0], statement, next(evidence))
            for case, case_retries in zip(cases, retries, strict=True)
            for index, statement in case_retries
        ]
        retried = iter(self._classify_claims(readings))
        for case_verdicts, case_retries in zip(verdicts, retries, strict=True):
            for index, _ in case_retries:
                if (verdict := next(retried)).verdict == "supported":
                    case_verdicts[index] = verdict


def _list_other_readings(claim: Claim, case: Case) -> list[str]:
    # In a corpus, a bare "he" would match anyone.
    others = claim.other_readings[:-1] if case.item.own_passages is None else claim.other_readings
    return [statement for statement in (claim.whole, *others) if statement]
