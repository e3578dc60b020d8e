"""Scores every word with the word model, and then the suspect segments with an NLI model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ....warehouse.lake import Lake, content_key
from ...inference.cached_scorer import Logits
from ...inference.encoders.span_scorer import SpanScorer
from ...retrieval.embeddings import NearestPassages
from ...retrieval.ranking import MULTILINGUAL_EMBEDDER
from ...tagging.reading import NLI
from ...tagging.weights import digest_of
from .claim_classifier import CLAIM_CLASSIFIER_PATH, ClaimClassifier
from .combiner import COMBINER_PATH, WEIGHTS_DIRECTORY, Combiner
from .entailment_checks import EntailmentCheck, EntailmentChecker
from .term_model import TERM_MODEL_PATH, SourceTerms, score_terms
from .windows import WindowBuilder, WindowedItem
from .word_scores import ScoredSegment, score_segments

WORD_MODEL_PATH = WEIGHTS_DIRECTORY / "words.safetensors"
# Overlap cannot see a falsehood that is made of the source's words, so the NLI model reads all of a short text.
MAX_FULLY_CHECKED_CLAIMS = 4
SUSPECT_LOG_ODDS, FAST_SUSPECT_LOG_ODDS = -1.5, -1.0
# The log odds that a segment asserts nothing are a weighted sum of the claim classifier's and the word model's.
CLASSIFIER_WEIGHT, WORD_MODEL_WEIGHT, NO_CLAIM_BIAS = 0.7, 0.3, 1.3
# A question, an exclamation or the first person, but not the I of "World War I".
_SPEECH = re.compile(r"[?!]$|(?:^|(?<!\S)[a-z]\S* |[,.!?] )I\b|\b(?:me|[Mm]y)\b")


@dataclass(frozen=True)
class RawScores:
    """One item's scores before calibration."""

    item: WindowedItem
    segments: list[ScoredSegment]
    checks: list[list[EntailmentCheck]]
    """For each segment. Empty where the NLI model did not read it."""

    @property
    def claim_count(self) -> int:
        return sum(segment.is_claim for segment in self.segments)

    def calibrate(self, combiner: Combiner) -> list[ScoredSegment]:
        claim_count = self.claim_count
        return [
            combiner.calibrate_segment(self.item, segment, checks, claim_count)
            for segment, checks in zip(self.segments, self.checks, strict=True)
        ]


class SpanCascade:
    def __init__(self, lake: Lake) -> None:
        self._word_scorer = SpanScorer(lake, NLI, WORD_MODEL_PATH, digest_of(WORD_MODEL_PATH))
        self._classifier = ClaimClassifier(lake)
        self._nearest = NearestPassages(lake, MULTILINGUAL_EMBEDDER)
        self._checker = EntailmentChecker(lake, self._nearest)
        self.window_builder = WindowBuilder(self._count_tokens, self._nearest.search)

    @property
    def computed_count(self) -> int:
        return sum(
            scorer.computed_count for scorer in (self._word_scorer, self._classifier, self._nearest, self._checker)
        )

    def score_items(self, items: Sequence[WindowedItem], fast: bool) -> list[RawScores]:
        """With `fast`, the NLI model reads at most the most suspect segment of an English text."""
        token_rows = iter(self._word_scorer.score([window.window for item in items for window in item.windows]))
        sentences = [[item.text[segment.start : segment.end] for segment in item.segments] for item in items]
        segments = []
        rows_by_item = self._classifier.score(sentences)
        for item, classifier_rows, is_speech in zip(items, rows_by_item, self._detect_speech(items), strict=True):
            scored = [segment for window in item.windows for segment in score_segments(window, next(token_rows))]
            segments.append(list(_add_scores(item, scored, classifier_rows, is_speech)))
        selections = [_select_segments(*entry, fast) for entry in zip(items, segments, strict=True)]
        results = [RawScores(item, entry, [[] for _ in entry]) for item, entry in zip(items, segments, strict=True)]
        for result, checks in zip(results, self._checker.check_segments(items, selections), strict=True):
            for check in checks:
                result.checks[check.segment_index].append(check)
        return results

    def _detect_speech(self, items: Sequence[WindowedItem]) -> list[bool]:
        """Whether each source is itself a line of talk. A greeting or a refusal in the text must then match it."""
        sources = [
            [passage.text for passage in item.passages] if item.is_sentence_pair and not item.item.question else []
            for item in items
        ]
        return [
            any(map(_SPEECH.search, texts)) or any(CLASSIFIER_WEIGHT * odds + NO_CLAIM_BIAS > 0 for [odds] in rows)
            for texts, rows in zip(sources, self._classifier.score(sources), strict=True)
        ]

    def _count_tokens(self, texts: Sequence[str]) -> list[int]:
        return self._word_scorer.tokenizer.count_tokens(texts)


def _add_scores(
    item: WindowedItem, segments: Sequence[ScoredSegment], classifier_rows: Logits, is_speech: bool
) -> Iterator[ScoredSegment]:
    """Add the claim classifier's and the term models' scores to the word model's."""
    source = SourceTerms(item.passages, item.item.question or "")
    for segment, [classifier_odds] in zip(segments, classifier_rows, strict=True):
        no_claim = CLASSIFIER_WEIGHT * classifier_odds + WORD_MODEL_WEIGHT * segment.no_claim_log_odds + NO_CLAIM_BIAS
        term_odds, word_odds = score_terms(source.extract_features(segment.words))
        yield replace(
            segment,
            no_claim_log_odds=min(no_claim, 0) if is_speech else no_claim,
            term_log_odds=term_odds,
            word_term_log_odds=word_odds,
        )


def _select_segments(item: WindowedItem, segments: Sequence[ScoredSegment], fast: bool) -> list[int]:
    claims = [index for index, segment in enumerate(segments) if segment.is_claim]
    if not item.is_english or item.is_sentence_pair:
        return claims
    is_short = len(claims) <= MAX_FULLY_CHECKED_CLAIMS
    if not fast:
        return [index for index in claims if is_short or segments[index].peak > SUSPECT_LOG_ODDS]
    index = max(claims, key=lambda index: segments[index].peak, default=None)
    return [index] if index is not None and (len(claims) == 1 or segments[index].peak > FAST_SUSPECT_LOG_ODDS) else []


def compute_span_fingerprint() -> str:
    paths = (WORD_MODEL_PATH, TERM_MODEL_PATH, CLAIM_CLASSIFIER_PATH, COMBINER_PATH)
    return content_key(NLI, MULTILINGUAL_EMBEDDER, *map(digest_of, paths))
