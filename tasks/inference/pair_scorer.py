"""Scores pairs of texts with a cross-encoder: a reranker or an NLI model."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from ...warehouse.lake import Lake
from .cached_scorer import CachedScorer, Logits
from .hub import Checkpoint

if TYPE_CHECKING:
    import torch

    from .accelerated_encoder import AcceleratedEncoder
    from .cpu_encoder import CpuEncoder

Pair = tuple[str, str]
_OPEN_ENCODERS = WeakValueDictionary[object, Any]()

STATE = "state"
"""As a last label, this adds the model's final hidden state for the pair to its logits."""


class PairScorer(CachedScorer[Sequence[Pair]]):
    """Scores groups of pairs, such as one claim's, with a row of logits per pair in the order of `labels`.

    With `stored_only` the model is never loaded, and a missing score is 0.
    """

    def __init__(
        self,
        lake: Lake,
        checkpoint: Checkpoint,
        step: str,
        labels: Sequence[str],
        max_tokens: int,
        stored_only: bool = False,
    ) -> None:
        super().__init__(lake, checkpoint, (labels, max_tokens), step, "claims", stored_only)
        self._labels, self._max_tokens = labels, max_tokens

    def _compute(self, requests: Sequence[Sequence[Pair]]) -> list[Logits]:
        if self._stored_only:
            return [[[0.0] * len(self._labels)] * len(group) for group in requests]
        logits = iter(self._predict([pair for group in requests for pair in group]))
        return [list(islice(logits, len(group))) for group in requests]

    def _predict(self, pairs: list[Pair]) -> Logits:
        outputs = self._encoder.predict(pairs)
        # NLI models differ in the order of their labels.
        names = [name.lower() for name in self._encoder.labels]
        columns = [names.index(label) for label in self._labels if label != STATE]
        return outputs[:, [*columns, *(range(len(names), outputs.shape[1]) if STATE in self._labels else ())]].tolist()

    @cached_property
    def _encoder(self) -> AcceleratedEncoder | CpuEncoder:
        return open_encoder(self._checkpoint, self._max_tokens)


def open_encoder(checkpoint: Checkpoint, max_tokens: int) -> AcceleratedEncoder | CpuEncoder:
    """Return the encoder that another scorer still holds, or else load it."""
    from .hardware import best_device

    key = checkpoint, max_tokens, best_device()
    encoder = _OPEN_ENCODERS[key] = _OPEN_ENCODERS.get(key) or _load_encoder(*key)
    return encoder


def _load_encoder(checkpoint: Checkpoint, max_tokens: int, device: torch.device) -> AcceleratedEncoder | CpuEncoder:
    from .hardware import best_dtype

    folder = checkpoint.folder()
    if device.type == "cpu":
        from .cpu_encoder import CpuEncoder

        return CpuEncoder(folder, best_dtype(device), max_tokens)
    from .accelerated_encoder import AcceleratedEncoder

    return AcceleratedEncoder(folder, device, best_dtype(device), max_tokens)
