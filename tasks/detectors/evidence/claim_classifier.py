"""Tells the sentences that need support from greetings, offers, refusals, referrals and citation footers."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from ....warehouse.lake import Lake
from ...inference.cached_scorer import CachedScorer, Logits
from ...retrieval.embeddings import Embedder
from ...retrieval.ranking import MULTILINGUAL_EMBEDDER
from ...tagging.weights import digest_of

CLAIM_CLASSIFIER_PATH = Path(__file__).with_name("weights") / "claims.safetensors"
# Unit vectors have small components, which this brings to about 1.
EMBEDDING_SCALE = 20


class ClaimClassifier(CachedScorer[Sequence[str]]):
    """A perceptron with one hidden layer, on multilingual sentence embeddings. A request is one text's sentences."""

    def __init__(self, lake: Lake) -> None:
        super().__init__(lake, MULTILINGUAL_EMBEDDER, (digest_of(CLAIM_CLASSIFIER_PATH),), "Finding claims", "texts")
        self._embedder = Embedder(MULTILINGUAL_EMBEDDER)

    def _compute(self, requests: Sequence[Sequence[str]]) -> list[Logits]:
        """Return a row for each sentence, with the log odds that it asserts nothing."""
        vectors = EMBEDDING_SCALE * self._embedder.embed([sentence for request in requests for sentence in request])
        hidden = np.maximum(vectors @ self._weights["hidden.weight"] + self._weights["hidden.bias"], 0)
        rows = iter((hidden @ self._weights["output.weight"] + self._weights["output.bias"]).tolist())
        return [list(islice(rows, len(request))) for request in requests]

    @cached_property
    def _weights(self) -> dict[str, np.ndarray]:
        return load_file(CLAIM_CLASSIFIER_PATH)
