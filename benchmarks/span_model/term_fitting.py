"""Fits the term models on RAGTruth's train sources.

Usage: python -m span_model.term_fitting
"""

import random
from array import array
from itertools import groupby

import numpy as np
from safetensors.numpy import save_file
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from source_data import load_ragtruth

from factspan.tasks.detectors.evidence.term_model import BUCKET_COUNT, TERM_MODEL_PATH, SourceTerms
from factspan.tasks.retrieval.source_passages import split_source
from factspan.tasks.tagging.words import words_of
from factspan.tasks.text.segments import split_segments

PENALTIES = {"segment": 20, "words": 100}
# The word model ranks the words of a flagged segment, so it needs few faithful segments.
FAITHFUL_SEGMENT_RATE = 0.1


class SparseRows:
    def __init__(self) -> None:
        self._buckets, self._ends, self._labels = array("i"), [0], []

    def append(self, buckets: list[int], label: bool) -> None:
        self._buckets.extend(buckets)
        self._ends.append(len(self._buckets))
        self._labels.append(label)

    def fit_weights(self, penalty: float) -> np.ndarray:
        matrix = csr_matrix((np.ones(len(self._buckets)), self._buckets, self._ends), (len(self._labels), BUCKET_COUNT))
        model = LogisticRegression(alpha=penalty, max_iter=150).fit(matrix, self._labels)
        return np.append(model.coef_[0], model.intercept_).astype(np.float16)


def fit_term_models() -> None:
    rng, tables = random.Random(0), {name: SparseRows() for name in PENALTIES}
    for (chunks, question), rows in groupby(load_ragtruth("train"), lambda row: (row.item.source, row.item.question)):
        source = SourceTerms(split_source(chunks, "en"), question or "")
        for row in rows:
            gold = {offset for span in row.spans for offset in range(span.start, span.end)}
            for segment in split_segments(row.item.text, "en"):
                words = words_of(row.item.text[segment.start : segment.end])
                features, labels = (
                    source.extract_features(words),
                    [segment.start + word.start in gold for word in words],
                )
                tables["segment"].append(features.segment, any(labels))
                if any(labels) or rng.random() < FAITHFUL_SEGMENT_RATE:
                    for buckets, label in zip(features.words, labels, strict=True):
                        tables["words"].append(buckets, label)
    save_file({name: table.fit_weights(PENALTIES[name]) for name, table in tables.items()}, TERM_MODEL_PATH)


if __name__ == "__main__":
    fit_term_models()
