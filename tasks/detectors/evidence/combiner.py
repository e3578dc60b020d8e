"""Combines the word model's and the NLI model's scores of a segment into calibrated probabilities."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

import numpy as np

from ...retrieval.terms import content_terms
from .entailment_checks import CONTRADICTION, ENTAILMENT, NEUTRAL, EntailmentCheck
from .windows import WindowedItem
from .word_scores import CONTRADICTED, MAX_EVIDENCE_COUNT, UNSUPPORTED, ScoredSegment

WEIGHTS_DIRECTORY = Path(__file__).with_name("weights")
COMBINER_PATH = WEIGHTS_DIRECTORY / "combiner.json"
# Each claim is one more chance of a false alarm, so the claims of a longer text need more proof, up to this count.
MAX_CLAIM_COUNT = 10

Route = Literal["words", "english", "multilingual"]
"""Which models scored a segment: the word model alone, or also the English or the multilingual NLI model."""


@dataclass(frozen=True)
class Combiner:
    regressions: dict[Route, list[float]]
    """The weights of `extract_features`, for the log odds that a segment holds an unsupported word."""
    word_regression: list[float]
    """The weights of `extract_word_features`, for the log odds of a word in a segment that has an unsupported one."""
    flag_above: float
    fast_flag_above: float

    @classmethod
    def load(cls) -> Self:
        return cls(**json.loads(COMBINER_PATH.read_bytes()))

    def calibrate_segment(
        self, item: WindowedItem, segment: ScoredSegment, checks: Sequence[EntailmentCheck], claim_count: int
    ) -> ScoredSegment:
        """Return `segment` with the combined probability on its least supported word, and lower ones on the others."""
        route, features = extract_features(item, segment, checks, claim_count)
        segment_odds, log_odds = float(np.dot(self.regressions[route], features)), segment.log_odds.copy()
        evidence = segment.evidence
        if checks:
            check = max(checks, key=lambda check: check.doubt)
            # The regressions are fitted on whole answers. On inputs like its own training data, the NLI model stands.
            if item.is_sentence_pair:
                segment_odds = check.doubt
            elif item.is_single_statement and item.is_english:
                segment_odds = max(segment_odds, check.doubt)
            log_odds[:, CONTRADICTED] = check.logits[CONTRADICTION] - check.logits[NEUTRAL]
            evidence = check.passages[:MAX_EVIDENCE_COUNT]
        word_odds = extract_word_features(segment) @ self.word_regression
        # The NLI model's own probability is often near 1, which would mark every word. A contradiction lies in a
        # few, so there the words are compared by their odds.
        is_single = item.is_sentence_pair or item.is_single_statement
        is_contradiction = is_single and bool(checks) and log_odds[0, CONTRADICTED] > 0
        word_log_probs = word_odds if is_contradiction else -np.logaddexp(0, -word_odds)
        # Across languages the word and term models find no overlap, so they cannot tell the words apart.
        ratios = (word_log_probs - word_log_probs.max()) * (item.language == item.source_language)
        log_probs = ratios - np.logaddexp(0, -segment_odds) - 1e-9
        log_odds[:, UNSUPPORTED] = log_probs - np.log1p(-np.exp(log_probs))
        return replace(segment, log_odds=log_odds, evidence=evidence)


def extract_word_features(segment: ScoredSegment) -> np.ndarray:
    columns = np.column_stack(np.broadcast_arrays(segment.log_odds[:, UNSUPPORTED], segment.word_term_log_odds))
    return np.column_stack([columns, columns - columns.max(axis=0), np.ones(len(columns))])


def extract_features(
    item: WindowedItem, segment: ScoredSegment, checks: Sequence[EntailmentCheck], claim_count: int
) -> tuple[Route, list[float]]:
    size, peak = math.log(np.clip(claim_count, 1, MAX_CLAIM_COUNT)), float(np.clip(segment.peak, -6, 4))
    mean = math.log(segment.probs[:, UNSUPPORTED].mean() + 1e-3)
    no_claim = float(np.clip(segment.no_claim_log_odds, -4, 0))
    word_features = [peak, peak * size, mean, segment.term_log_odds, segment.term_log_odds * size, no_claim, size, 1.0]
    if not checks:
        return "words", word_features
    check = max(checks, key=lambda check: check.doubt)
    logits, terms = check.logits, content_terms(check.claim.statement)
    # The model's odds seldom fall below -8, and say most when they are low.
    doubt = math.log(max(check.doubt + 9, 0.5))
    denial = max(float(logits[CONTRADICTION] - np.logaddexp(logits[ENTAILMENT], logits[NEUTRAL])), 0)
    if not item.is_english:
        # This route is fitted on dialogues with one error each, whatever their length, so it does not weigh `size`.
        return "multilingual", [doubt, denial, no_claim, 1.0]
    overlap = max((len(terms & content_terms(p.text)) for p in check.passages), default=0) / max(len(terms), 1)
    return "english", [doubt, doubt * size, denial, denial * size, overlap, *word_features]
