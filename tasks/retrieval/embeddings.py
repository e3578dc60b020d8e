"""Compares claims with passages by their embeddings. A passage is embedded when a search first needs it."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import batched
from typing import Any

import numpy as np
import pyarrow.compute as pc

from ...warehouse.lake import Lake
from ..inference.cached_scorer import CachedScorer, Logits
from ..inference.hub import Checkpoint
from ..inference.pair_scorer import Pair, PairScorer

NEAREST_COUNT = 20
_QUERY_BATCH_SIZE = 256

NearestRequest = tuple[Sequence[str], Sequence[str]]
"""Queries, and the passages to search."""


class Embedder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._checkpoint = checkpoint

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        options = {"normalize_embeddings": True, "convert_to_tensor": True, "show_progress_bar": False}
        return self._model.encode(list(texts), **options).float().cpu().numpy()

    @cached_property
    def _model(self) -> Any:
        from ..inference.embedder import open_embedder

        return open_embedder(self._checkpoint)


class NearestPassages(CachedScorer[NearestRequest]):
    """Searches a user's source by meaning. The lake gets the passages' indexes, and no vector."""

    def __init__(self, lake: Lake, checkpoint: Checkpoint) -> None:
        super().__init__(lake, checkpoint, ("nearest", NEAREST_COUNT), "Searching sources", "sources")
        # Consecutive rows often share one long source.
        self._embed_queries = Embedder(checkpoint).embed
        self._embed_passages = lru_cache(2)(self._embed_queries)

    def search(self, queries: Sequence[str], passages: Sequence[str]) -> list[list[int]]:
        """Return the indexes of each query's nearest `passages`, best first."""
        return [[*map(int, indexes)] for indexes in self.score([(queries, passages)])[0]]

    def _compute(self, requests: Sequence[NearestRequest]) -> list[Logits]:
        return [list(self._rank_passages(*request)) for request in requests]

    def _rank_passages(self, queries: Sequence[str], passages: Sequence[str]) -> Iterator[list[float]]:
        for batch in batched(queries, _QUERY_BATCH_SIZE, strict=False):
            similarities = self._embed_queries(batch) @ self._embed_passages(tuple(passages)).T
            yield from np.argsort(-similarities)[:, :NEAREST_COUNT].astype(float).tolist()


class Similarity(PairScorer):
    """Gives the cosine of each pair. A vector reveals its text, so at most the passages' are kept."""

    requests_per_part = 64

    def __init__(self, lake: Lake, checkpoint: Checkpoint, keep_vectors: bool, stored_only: bool = False) -> None:
        super().__init__(lake, checkpoint, "Embedding pages", ["cosine"], 0, stored_only)
        self._keep_vectors, self._embed = keep_vectors, Embedder(checkpoint).embed

    def _predict(self, pairs: list[Pair]) -> Logits:
        claims = list(dict.fromkeys(claim for claim, _ in pairs))
        asked = dict(zip(claims, self._embed(claims), strict=True))
        vectors = self._vectors(list(dict.fromkeys(passage for _, passage in pairs)))
        return [[float(asked[claim] @ vectors[passage])] for claim, passage in pairs]

    def _vectors(self, passages: list[str]) -> dict[str, np.ndarray]:
        # SQL can compute this key, and so join a passage to its vector.
        texts = {hashlib.md5(text.encode(), usedforsecurity=False).hexdigest(): text for text in passages}
        model, revision = self._checkpoint.model, self._checkpoint.revision
        stored = self._lake.look_up("embeddings", texts).filter(pc.field("model_revision") == revision)
        vectors = dict(zip(stored["key"].to_pylist(), stored["vector"].to_numpy(), strict=True))
        if missing := [key for key in texts if key not in vectors]:
            vectors |= zip(missing, self._embed([texts[key] for key in missing]), strict=True)
            rows = ({"key": key, "vector": vectors[key]} for key in missing if self._keep_vectors)
            self._lake.append("embeddings", rows, model=model, model_revision=revision)
        return {text: vectors[key] for key, text in texts.items()}
