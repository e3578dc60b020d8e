"""Tokenizes a window of source, question and answer for the word model."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

CLASSES = ("supported", "contradicted", "not_found", "no_claim")
MASKED_SCORE = -1e4
SOURCE, QUESTION, ANSWER, ANSWER_LINE_START = range(4)
SEGMENT_COUNT = 4
MAX_MATCH_LENGTH = 3
MATCH_COUNT = 1 + 2 * (MAX_MATCH_LENGTH + 1)
NO_PASSAGE = -1


@dataclass(frozen=True)
class Window:
    """The input of one forward pass."""

    blocks: Sequence[Sequence[str]]
    """The source passages, grouped into runs that are adjacent in one chunk."""
    question: str
    answer: str


@dataclass(frozen=True)
class EncodedWindow:
    features: np.ndarray
    """Shaped (4, tokens): the token id, the segment, the match feature and the index of the token's passage."""
    offsets: np.ndarray
    """Shaped (answer tokens, 2): character offsets in `Window.answer`. The answer ends before the last token."""

    def __len__(self) -> int:
        return self.features.shape[1]

    @property
    def answer_start(self) -> int:
        return len(self) - 1 - len(self.offsets)


class WindowTokenizer:
    def __init__(self, directory: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(directory / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A text that spells a special token must not be able to end its segment.
        self._tokenizer.encode_special_tokens = True
        self._start_id, self._separator_id = self._tokenizer.encode("").ids

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        return [len(encoding) for encoding in self._tokenizer.encode_batch_fast(texts, add_special_tokens=False)]

    def encode(self, windows: Sequence[Window]) -> list[EncodedWindow]:
        texts = list({text: None for window in windows for text in (*chain(*window.blocks), window.question)})
        encodings = self._tokenizer.encode_batch_fast(texts, add_special_tokens=False)
        ids_by_text = {text: encoding.ids for text, encoding in zip(texts, encodings, strict=True)}
        answers = self._tokenizer.encode_batch([window.answer for window in windows], add_special_tokens=False)
        return [
            self._assemble_window(window, ids_by_text, answer.ids, answer.offsets)
            for window, answer in zip(windows, answers, strict=True)
        ]

    def _assemble_window(
        self, window: Window, ids_by_text: dict[str, list[int]], answer_ids: list[int], offsets: list[tuple[int, int]]
    ) -> EncodedWindow:
        source_ids, passage_indexes, passage_count = [self._start_id], [NO_PASSAGE], 0
        for block in window.blocks or [()]:
            for passage in block:
                source_ids += ids_by_text[passage]
                passage_indexes += [passage_count] * len(ids_by_text[passage])
                passage_count += 1
            source_ids.append(self._separator_id)
            passage_indexes.append(NO_PASSAGE)
        question_ids = [*ids_by_text[window.question], self._separator_id] if window.question else []
        features = np.zeros((4, len(source_ids) + len(question_ids) + len(answer_ids) + 1), np.int32)
        answer_start = len(source_ids) + len(question_ids)
        features[0] = [*source_ids, *question_ids, *answer_ids, self._separator_id]
        features[1, len(source_ids) :] = QUESTION
        features[1, answer_start:] = [*_compute_answer_segments(window.answer, offsets), ANSWER]
        features[2, answer_start:-1] = _compute_match_features(answer_ids, source_ids, question_ids)
        features[3] = NO_PASSAGE
        features[3, : len(source_ids)] = passage_indexes
        return EncodedWindow(features, np.array(offsets, np.int32).reshape(-1, 2))


def _compute_answer_segments(answer: str, offsets: Sequence[tuple[int, int]]) -> list[int]:
    """The tokenizers drop line breaks, so the segment marks each token that follows one."""
    segments, previous_end = [], 0
    for _, end in offsets:
        segments.append(ANSWER_LINE_START if "\n" in answer[previous_end:end] else ANSWER)
        previous_end = end
    return segments


def _compute_match_features(answer_ids: list[int], source_ids: list[int], question_ids: list[int]) -> np.ndarray:
    """Encode the longest n-gram that ends at each token and occurs in the source, and whether the question has it.

    The value 0 is left for tokens outside the answer.
    """
    features = np.ones(len(answer_ids), np.int32)
    for length in range(1, MAX_MATCH_LENGTH + 1):
        source_ngrams = set(zip(*(source_ids[shift:] for shift in range(length)), strict=False))
        answer_ngrams = zip(*(answer_ids[shift:] for shift in range(length)), strict=False)
        features[length - 1 :] += np.array([ngram in source_ngrams for ngram in answer_ngrams], np.int32)
    return features + (MAX_MATCH_LENGTH + 1) * np.isin(answer_ids, question_ids)


def pad_features(windows: Sequence[EncodedWindow], multiple: int = 1) -> np.ndarray:
    """Stack the features as (5, windows, tokens), padded to a `multiple`. The fifth is 1 for a real token."""
    length = -(-max(map(len, windows)) // multiple) * multiple
    batch = np.zeros((5, len(windows), length), np.int64)
    batch[3] = NO_PASSAGE
    for row, window in enumerate(windows):
        batch[:4, row, : len(window)], batch[4, row, : len(window)] = window.features, 1
    return batch
