"""Two linear models on a segment's hashed terms, each tagged with where the source has it.

One scores the segment and one each word. They know far more word pairs than the word model, and make other errors.
"""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from ...english import NEGATIONS
from ...retrieval.terms import FUNCTION_TERMS, terms
from ...tagging.words import Word, words_of
from ...verdicts import Passage

TERM_MODEL_PATH = Path(__file__).with_name("weights") / "terms.safetensors"
BUCKET_COUNT = 2**18
MAX_NOVEL_COUNT, NOVEL_SHARE_STEPS = 12, 8
# A term in more passages than this does not help to find a segment's best passage.
MAX_PASSAGE_COUNT = 50
_FLAG_FIELD = re.compile(r"\b(\w{1,60}): (true|false|null|yes|no)\b")
_KEY_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|_")


@dataclass(frozen=True)
class TermFeatures:
    """Indexes of buckets."""

    segment: list[int]
    words: list[list[int]]


class SourceTerms:
    def __init__(self, passages: Sequence[Passage], question: str) -> None:
        self._passages_by_term: dict[str, set[int]] = defaultdict(set)
        self._bigrams: set[tuple[str, str]] = set()
        self._flags: dict[str, set[str]] = defaultdict(set)
        for index, text in enumerate([*(passage.text for passage in passages), question]):
            passage_terms = [_normalize_word(word.text) for word in words_of(text)]
            self._bigrams.update(pairwise(passage_terms))
            for term in passage_terms:
                self._passages_by_term[term].add(index)
            for key, value in _FLAG_FIELD.findall(text):
                for term in terms(f"{key} {_KEY_BOUNDARY.sub(' ', key)}"):
                    self._flags[term].add(value)

    def extract_features(self, words: Sequence[Word]) -> TermFeatures:
        own_terms = [_normalize_word(word.text) for word in words]
        content = {t for t, word in zip(own_terms, words, strict=True) if word.is_content and t not in FUNCTION_TERMS}
        holders = {term: self._passages_by_term.get(term, set()) for term in own_terms}
        overlaps = Counter(i for term in content if len(holders[term]) <= MAX_PASSAGE_COUNT for i in holders[term])
        best = max(sorted(overlaps), key=overlaps.__getitem__, default=-1)
        # 0: not in the source; 1: in the source; 2: in the passage that shares the most terms.
        matches = {term: bool(indexes) + (best in indexes) for term, indexes in holders.items()}
        novel_count, size = sum(not matches[term] for term in content), max(len(content), 1)
        is_negated = any(word.text.lower() in NEGATIONS or word.text == "t" for word in words)
        shared = [
            *(f"novel {step}" for step in range(min(novel_count, MAX_NOVEL_COUNT))),
            *(f"share {step}" for step in range(NOVEL_SHARE_STEPS * novel_count // size)),
            *(f"best {step}" for step in range(NOVEL_SHARE_STEPS * overlaps[best] // size)),
        ]
        by_word, shapes = [], []
        for previous, term, word in zip(["", *own_terms], own_terms, words, strict=False):
            is_copied = (previous, term) in self._bigrams
            shapes.append(f"{word.kind} {word.text.istitle()} {term in content} {matches[term]} {is_copied}")
            names = [f"{term}|{matches[term]}", f"{previous} {term}|{is_copied}", shapes[-1]]
            if flags := sorted(self._flags.get(term, ())):
                names += [f"flag {flags}|{is_negated}", f"flag {term} {flags}|{is_negated}"]
            by_word.append(_hash_names(names))
        summary = _hash_names([f"novel {min(novel_count, MAX_NOVEL_COUNT)}", f"best {4 * overlaps[best] // size}"])
        return TermFeatures(
            sorted({*_hash_names(shared), *(bucket for buckets in by_word for bucket in buckets)}),
            [[*summary, *_add_neighbours(by_word, index)] for index in range(len(words))],
        )


def score_terms(features: TermFeatures) -> tuple[float, np.ndarray]:
    """Return the log odds that the segment, and that each of its words, is unsupported."""
    segment_weights, word_weights = (_load_weights()[name] for name in ("segment", "words"))
    by_word = np.array([word_weights[buckets].sum() for buckets in features.words]) + word_weights[-1]
    return float(segment_weights[features.segment].sum() + segment_weights[-1]), by_word


def _add_neighbours(by_word: Sequence[list[int]], index: int) -> list[int]:
    """A neighbour's features are shifted to other buckets, by its distance. Distances from 2 to 4 share a shift."""
    return [
        (bucket + 7919 * max(-2, min(other - index, 2))) % BUCKET_COUNT
        for other in range(max(index - 4, 0), min(index + 5, len(by_word)))
        for bucket in by_word[other]
    ]


def _hash_names(names: Iterable[str]) -> list[int]:
    return [zlib.crc32(name.encode()) % BUCKET_COUNT for name in names]


@lru_cache(100_000)
def _normalize_word(text: str) -> str:
    return " ".join(terms(text)) or text


@cache
def _load_weights() -> dict[str, np.ndarray]:
    """Each vector has a weight for each bucket, and then the bias."""
    return {name: weights.astype(np.float32) for name, weights in load_file(TERM_MODEL_PATH).items()}
