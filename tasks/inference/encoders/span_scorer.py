"""Scores the answer tokens of windows with the word model, and caches the scores."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ....warehouse.lake import Lake
from ..cached_scorer import CachedScorer, Logits
from ..hub import Checkpoint
from .span_inputs import Window, WindowTokenizer

if TYPE_CHECKING:
    from .span_encoder import SpanEncoder

# The columns of a token's row.
START, END, LOGITS, PASSAGE, PASSAGE_PROB = 0, 1, slice(2, 6), 6, 7
COLUMN_COUNT = 8


class SpanScorer(CachedScorer[Window]):
    """Gives a row for each answer token. The model is loaded only if a window is missing from the lake."""

    def __init__(self, lake: Lake, base: Checkpoint, weights_path: Path, weights_digest: str) -> None:
        super().__init__(lake, base, (weights_digest,), "Checking words", "windows")
        self._weights_path = weights_path

    @cached_property
    def tokenizer(self) -> WindowTokenizer:
        return WindowTokenizer(self._checkpoint.folder(weights=False))

    def _compute(self, requests: Sequence[Window]) -> list[Logits]:
        windows = self.tokenizer.encode(requests)
        outputs = self._encoder.predict(windows)
        return [np.hstack([window.offsets, rows]).tolist() for window, rows in zip(windows, outputs, strict=True)]

    @cached_property
    def _encoder(self) -> SpanEncoder:
        from .span_encoder import SpanEncoder

        return SpanEncoder(self._checkpoint.folder(), self._weights_path)
