"""Caches a model's numeric outputs in the lake, by the content of their inputs."""

from collections.abc import Sequence
from itertools import batched

from ...warehouse.lake import Lake, content_key
from ..progress import progress
from .hub import Checkpoint

Logits = list[list[float]]


class CachedScorer[Request]:
    """Calls `_compute` only for requests that the lake lacks. The lake gets numbers, and none of the text."""

    requests_per_part = 256

    def __init__(
        self,
        lake: Lake,
        checkpoint: Checkpoint,
        settings: Sequence[object],
        step: str,
        unit: str,
        stored_only: bool = False,
    ) -> None:
        """`settings` are part of each key. `step` and `unit` label the progress bar. `stored_only` stores nothing."""
        self._lake, self._checkpoint, self._settings = lake, checkpoint, settings
        self._step, self._unit, self._stored_only = step, unit, stored_only
        self.computed_count = 0

    def compute_key(self, request: Request) -> str:
        return content_key(self._checkpoint, *self._settings, request)

    def score(self, requests: Sequence[Request]) -> list[Logits]:
        """Return the rows of numbers for each request, and none for an empty one."""
        keys = [self.compute_key(request) for request in requests]
        requests_by_key = {key: request for key, request in zip(keys, requests, strict=True) if request}
        scores = {key: row["logits"] for key, row in self._lake.find("pair_scores", requests_by_key).items()}
        missing_keys = [key for key in requests_by_key if key not in scores]
        with progress(self._step, len(missing_keys), self._unit) as bar:
            for part in batched(missing_keys, self.requests_per_part, strict=False):
                scores |= zip(part, self._compute([requests_by_key[key] for key in part]), strict=True)
                rows = [{"key": key, "logits": scores[key]} for key in part if not self._stored_only]
                self._lake.append("pair_scores", rows, model=self._checkpoint.model, revision=self._checkpoint.revision)
                self.computed_count += len(part)
                bar.update(len(part))
        return [scores.get(key, []) for key in keys]

    def _compute(self, requests: Sequence[Request]) -> list[Logits]:
        raise NotImplementedError
