"""Builds a text's verdict from the probabilities of its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from ...items import Item
from ...tagging.labels import soft_labels
from ...verdicts import ClaimVerdict, Probabilities, Span, Verdict, WordVerdict, merged
from ..findings import fault_prob, faults_of, finding_above, verdict_from
from .word_scores import CONTRADICTED, UNSUPPORTED, ScoredSegment

MIN_SOFT_LABEL_PROB = 0.01


def build_verdict(item: Item, segments: Sequence[ScoredSegment], flag_above: float, narrow: bool = True) -> Verdict:
    """Return `no_claims` if none of `segments` is a claim."""
    claims, hard_labels, soft_spans = [], [], []
    for segment in (segment for segment in segments if segment.is_claim):
        claims.append(claim := judge_segment(item, segment, flag_above))
        probs = np.array([fault_prob(item, word.probs) for word in claim.words])
        is_listed = probs >= min(MIN_SOFT_LABEL_PROB, probs.max())
        soft_spans += soft_labels(segment.words, probs * is_listed)
        if claim.verdict in faults_of(item):
            hard_labels += _mark_words(segment, probs > flag_above)
    if not claims:
        return Verdict(item.id, "no_claims")
    verdict = verdict_from(item, claims)
    if verdict.status != "ok" or not narrow:
        return verdict
    return replace(verdict, hard_labels=tuple(merged(hard_labels)), soft_labels=tuple(soft_spans))


def judge_segment(item: Item, segment: ScoredSegment, flag_above: float) -> ClaimVerdict:
    """A claim has the probabilities of its least supported word. With no passage, nothing can contradict it."""
    unsupported = segment.probs[:, UNSUPPORTED]
    contradicted = unsupported * segment.probs[:, CONTRADICTED] * bool(segment.evidence)
    rows = np.column_stack([1 - unsupported, contradicted, unsupported - contradicted]).round(4).tolist()
    words = tuple(
        WordVerdict(word.start, word.end, Probabilities(*row)) for word, row in zip(segment.words, rows, strict=True)
    )
    probs = max((word.probs for word in words), key=lambda probs: fault_prob(item, probs))
    finding = finding_above(item, probs, flag_above)
    # Without a source, `probs` are the most contradicted word's, and another word may be the unsupported one.
    if finding == "supported" and item.source is None and unsupported.max() > 0.5:
        finding = "not_found"
    statement = " ".join(item.text[segment.start : segment.end].split())
    return ClaimVerdict(segment.start, segment.end, finding, probs, segment.evidence, statement, words)


def _mark_words(segment: ScoredSegment, is_marked: np.ndarray) -> Iterator[Span]:
    """Yield each run of marked words, without punctuation at its ends unless it has nothing else."""
    runs = [
        [word for word, _ in run]
        for is_run_marked, run in groupby(zip(segment.words, is_marked, strict=True), lambda entry: entry[1])
        if is_run_marked
    ]
    trimmed = [[word for word in run if word.is_content or word.text in "$€£¥%"] for run in runs]
    return (Span(run[0].start, run[-1].end) for run in ([*filter(None, trimmed)] or runs))
