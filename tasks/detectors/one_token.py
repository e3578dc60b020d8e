"""Reads a model's verdict on each claim from the probabilities of its first token."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import cast

from ..inference.model import Model
from ..inference.prompt import Template
from ..inference.requests import Completion, Request
from ..verdicts import Finding, Probabilities, Verdict
from .cases import Case
from .findings import finding_above, verdict_from

WORDS = ("true", "false", "unknown")
"""For supported, contradicted and not found."""


def requests_for(case: Case, model: Model, template: Template) -> list[Request]:
    return [model.choice(template.render(claim.statement, found.best), WORDS) for claim, found in case.claims]


def read_choices(case: Case, replies: Sequence[Completion], flag_above: float | None = None) -> Verdict:
    if case.refusal:
        return Verdict(case.item.id, case.refusal)
    claims, keys = [], tuple(reply.key for reply in replies)
    for (claim, found), reply in zip(case.claims, replies, strict=True):
        weights = [(reply.choice_probs or {}).get(word, 0) for word in WORDS]
        if not sum(weights) > 0:
            status = "too_long" if reply.finish == "too_long" else "error"
            return Verdict(case.item.id, status, completion_key=reply.key, claim_completion_keys=keys)
        probs = claim.as_said(Probabilities(*(round(weight / sum(weights), 6) for weight in weights)))
        # A tie does not flag, nor vouch for a claim.
        finding = max(reversed(asdict(probs).items()), key=lambda named: named[1])[0]
        finding = "not_found" if probs.supported == probs.contradicted else finding
        finding = cast(Finding, finding) if flag_above is None else finding_above(case.item, probs, flag_above)
        claims.append(claim.judged(finding, probs, found.best, claim.statement))
    return replace(verdict_from(case.item, claims), claim_completion_keys=keys)
