"""Turns the word model's token rows into scores for the words of each segment."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...inference.cached_scorer import Logits
from ...inference.encoders.span_scorer import COLUMN_COUNT, END, LOGITS, PASSAGE, PASSAGE_PROB, START
from ...tagging.words import Word
from ...verdicts import Passage, Span
from .windows import AnswerWindow

# The columns of `ScoredSegment.log_odds`.
UNSUPPORTED, CONTRADICTED = range(2)
MAX_EVIDENCE_COUNT = 3
# A passage after the first needs this share of the first one's votes.
MIN_VOTE_RATIO = 0.2
MIN_CLAIM_WORD_COUNT = 3
_EMPTY_TOKEN_ROW = [0, 0, 0, -20, -20, 20, 0, 0]


@dataclass(frozen=True)
class ScoredSegment(Span):
    words: list[Word]
    log_odds: np.ndarray
    """For each word: of being unsupported, and of being contradicted if so."""
    evidence: tuple[Passage, ...]
    """The deciding passage comes first."""
    no_claim_log_odds: float
    """That the segment asserts nothing that needs support."""
    term_log_odds: float = 0
    """From the term model: that the segment is unsupported."""
    word_term_log_odds: np.ndarray | float = 0
    """The same for each word."""

    @property
    def is_claim(self) -> bool:
        return self.no_claim_log_odds <= 0

    @property
    def probs(self) -> np.ndarray:
        return np.exp(-np.logaddexp(0, -self.log_odds))

    @property
    def peak(self) -> float:
        return float(self.log_odds[:, UNSUPPORTED].max())


def score_segments(window: AnswerWindow, token_rows: Logits) -> Iterator[ScoredSegment]:
    """Give each word the scores of its least supported token, or of the nearest one if the tokenizer dropped it."""
    rows = np.array(token_rows or [_EMPTY_TOKEN_ROW]).reshape(-1, COLUMN_COUNT)
    supported, contradicted, not_found, no_claim = rows[:, LOGITS].T
    unsupported = np.logaddexp(contradicted, not_found) - np.logaddexp(supported, no_claim)
    log_odds = np.column_stack([unsupported, contradicted - not_found])
    for segment, words in zip(window.segments, window.words, strict=True):
        offsets = np.array([(word.start, word.end) for word in words]) - window.shift
        first_tokens = np.searchsorted(rows[:, END], offsets[:, 0], side="right").clip(max=len(rows) - 1)
        end_tokens = np.maximum(np.searchsorted(rows[:, START], offsets[:, 1]), first_tokens + 1)
        tokens = [first + unsupported[first:end].argmax() for first, end in zip(first_tokens, end_tokens, strict=True)]
        votes = np.bincount(rows[tokens, PASSAGE].astype(int), rows[tokens, PASSAGE_PROB])[: len(window.passages)]
        best = np.argsort(-votes, kind="stable")[:MAX_EVIDENCE_COUNT]
        evidence = tuple(window.passages[index] for index in best if votes[index] > MIN_VOTE_RATIO * votes.max())
        no_claim_odds = _pool_no_claim((no_claim - supported)[tokens][[word.is_content for word in words]])
        yield ScoredSegment(segment.start, segment.end, words, log_odds[tokens], evidence, no_claim_odds)


def _pool_no_claim(log_odds: np.ndarray) -> float:
    """Return the lowest mean over a few words in a row, so that small talk around a claim does not hide it."""
    width = min(len(log_odds), MIN_CLAIM_WORD_COUNT)
    return float(np.convolve(log_odds, np.ones(width) / width, "valid").min()) if width else np.inf
