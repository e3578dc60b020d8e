"""Narrows each contradicted claim to the words that the tagger finds wrong in it."""

from collections.abc import Sequence
from dataclasses import replace

from ..items import Item
from ..tagging.grounds import Grounds
from ..tagging.labels import hard_labels, soft_labels, without_noise
from ..tagging.scorer import WordScorer
from ..verdicts import ClaimVerdict, SoftSpan, Span, Verdict, merged
from .findings import disjoint, fault_prob, faults_of


def narrowed(items: Sequence[Item], verdicts: Sequence[Verdict], scorer: WordScorer) -> list[Verdict]:
    """The claim's likeliest word keeps the claim's probability. A claim that is only not found stays whole."""
    wrong = [
        {claim: _grounds(item, claim) for claim in verdict.claims if claim.verdict == "contradicted"}
        for item, verdict in zip(items, verdicts, strict=True)
    ]
    scored, found = iter(scorer.score([grounds for its in wrong for grounds in its.values()])), []
    for item, verdict, its in zip(items, verdicts, wrong, strict=True):
        hard, soft = [], []
        for claim, grounds in its.items():
            probs = (next(scored)[1] + 1e-3).clip(0, 1)
            hard += _moved(hard_labels(grounds.words, probs), claim.start)
            scaled = fault_prob(item, claim.probs) * without_noise(probs) / probs.max()
            soft += _moved(soft_labels(grounds.words, scaled), claim.start)
        for claim in (claim for claim in verdict.claims if claim not in its):
            hard += [Span(claim.start, claim.end)] * (claim.verdict in faults_of(item))
            soft.append(SoftSpan(claim.start, claim.end, fault_prob(item, claim.probs)))
        found.append(replace(verdict, hard_labels=tuple(merged(hard)), soft_labels=disjoint(soft)) if its else verdict)
    return found


def _grounds(item: Item, claim: ClaimVerdict) -> Grounds:
    return Grounds(replace(item, text=item.text[claim.start : claim.end]), claim.evidence, claim.evidence[:1])


def _moved[Kind: Span](spans: Sequence[Kind], by: int) -> list[Kind]:
    return [replace(span, start=span.start + by, end=span.end + by) for span in spans]
