import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logit

from factspan.tasks.detectors.evidence.span_verdicts import build_verdict
from factspan.tasks.detectors.evidence.word_scores import ScoredSegment
from factspan.tasks.items import Item
from factspan.tasks.tagging.words import words_of
from factspan.tasks.verdicts import Passage

TEXT = "It costs $9 today."
SOURCED = Item("1", TEXT, source=("It costs $4.",))


def make_segment(unsupported, contradicted=0.75, no_claim_log_odds=-1):
    log_odds = logit(np.column_stack([unsupported, [contradicted] * len(unsupported)]))
    evidence = (Passage("", 0, "It costs $4.", "r", chunk=0),)
    return ScoredSegment(0, len(TEXT), words_of(TEXT), log_odds, evidence, no_claim_log_odds)


def test_a_claim_has_its_least_supported_words_probabilities_and_words_above_the_threshold_are_marked():
    verdict = build_verdict(SOURCED, [make_segment([0.1, 0.2, 0.6, 0.8, 0.49, 0.55])], 0.5)
    probs = verdict.claims[0].probs
    assert (probs.supported, probs.contradicted, probs.not_found) == pytest.approx((0.2, 0.6, 0.2))
    assert [TEXT[span.start : span.end] for span in verdict.hard_labels] == ["$9"]


def test_without_a_source_only_a_contradiction_flags():
    item = Item("1", TEXT, reference="It costs $4.")
    verdicts = [build_verdict(item, [make_segment([0.9] * 6, share)], 0.5) for share in (0.1, 0.9)]
    assert [(verdict.status, verdict.hallucinated) for verdict in verdicts] == [("no_evidence", None), ("ok", True)]


def test_a_segment_that_asserts_nothing_is_no_claim():
    assert build_verdict(SOURCED, [make_segment([0.9] * 6, no_claim_log_odds=1)], 0.5).status == "no_claims"


@given(st.lists(st.floats(0.001, 0.999), min_size=6, max_size=6), st.floats(0, 1), st.booleans())
def test_the_flag_agrees_with_the_score_and_the_spans(probs, threshold, narrow):
    verdict = build_verdict(SOURCED, [make_segment(probs)], threshold, narrow)
    assert verdict.score == pytest.approx(max(probs), abs=2e-4)
    assert verdict.hallucinated == (verdict.score > threshold) == bool(verdict.hard_labels)
    assert verdict.lies_in(TEXT)
