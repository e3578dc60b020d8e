"""Turns what was found of each claim into a verdict on the text."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..items import Item
from ..verdicts import ClaimVerdict, Finding, Probabilities, SoftSpan, Span, Verdict, merged


def faults_of(item: Item) -> tuple[Finding, ...]:
    """A source must support every claim. The corpus or a reference need only not contradict one."""
    return ("contradicted",) if item.source is None else ("contradicted", "not_found")


def fault_prob(item: Item, probs: Probabilities) -> float:
    return min(1.0, round(sum(getattr(probs, fault) for fault in faults_of(item)), 6))


def finding_above(item: Item, probs: Probabilities, flag_above: float) -> Finding:
    if fault_prob(item, probs) > flag_above:
        return max(faults_of(item), key=lambda fault: getattr(probs, fault))
    is_supported = item.source is not None or probs.supported > max(probs.not_found, probs.contradicted)
    return "supported" if is_supported else "not_found"


def verdict_from(item: Item, claims: Sequence[ClaimVerdict]) -> Verdict:
    measures = {"supported_share": round(sum(claim.verdict == "supported" for claim in claims) / len(claims), 6)}
    if item.source is None and all(claim.verdict == "not_found" for claim in claims):
        return Verdict(item.id, "no_evidence", claims=tuple(claims), measures=measures)
    hard = tuple(merged([Span(claim.start, claim.end) for claim in claims if claim.verdict in faults_of(item)]))
    soft = [SoftSpan(claim.start, claim.end, fault_prob(item, claim.probs)) for claim in claims]
    score = max(span.prob for span in soft)
    return Verdict(item.id, "ok", score, bool(hard), hard, disjoint(soft), tuple(claims), measures=measures)


def whole_verdict(item: Item, score: float, flag_above: float) -> Verdict:
    """Of a detector that cannot tell where in the text the fault is."""
    start, end = len(item.text) - len(item.text.lstrip()), len(item.text.rstrip())
    hard = (Span(start, end),) if score > flag_above else ()
    return Verdict(item.id, "ok", score, bool(hard), hard, (SoftSpan(start, end, score),))


def disjoint(spans: Sequence[SoftSpan]) -> tuple[SoftSpan, ...]:
    """Where atomic claims overlap, the higher probability stands."""
    pieces, rest = [], iter(sorted(spans, key=lambda span: span.start))
    waiting = next(rest, None)
    for cluster in merged(spans):
        inside = []
        while waiting and waiting.start < cluster.end:
            inside.append(waiting)
            waiting = next(rest, None)
        pieces += _highest(inside)
    return tuple(pieces)


def _highest(spans: Sequence[SoftSpan]) -> Iterator[SoftSpan]:
    stretches = pairwise(sorted({edge for span in spans for edge in (span.start, span.end)}))
    for prob, run in groupby(stretches, lambda it: max(span.prob for span in spans if span.start <= it[0] < span.end)):
        its = list(run)
        yield SoftSpan(its[0][0], its[-1][1], prob)
