"""A batch for any model that transformers can run: padded on the left, and read a token at a time."""

from collections.abc import Sequence
from typing import Any

import torch


class PaddedBatch:
    takes_drafts = False

    def __init__(self, model: Any) -> None:
        self._model, self._cache = model, None
        self._attends = "mamba" not in model.config.model_type

    def start(self, prompts: Sequence[Sequence[int]]) -> torch.Tensor:
        width, device = max(map(len, prompts)), self._model.device
        padding = torch.tensor([[width - len(prompt)] for prompt in prompts], device=device)
        self._real = (torch.arange(width, device=device) >= padding).long()
        return self._read([[0] * (width - len(prompt)) + [*prompt] for prompt in prompts])

    def extend(self, tokens: Sequence[Sequence[int]]) -> torch.Tensor:
        self._real = torch.nn.functional.pad(self._real, (0, 1), value=1)
        return self._read(tokens)

    def keep(self, lengths: dict[int, int]) -> list[int]:
        if self._cache is not None and len(lengths) < len(self._real):
            kept = torch.tensor([*lengths], device=self._model.device)
            self._cache.reorder_cache(kept)
            self._real = self._real[kept]
        return [*lengths]

    def _read(self, tokens: Sequence[Sequence[int]]) -> torch.Tensor:
        output = self._model(
            torch.tensor(tokens, device=self._model.device),
            # A model with no attention, such as Mamba, has its padding behind it after the first step.
            attention_mask=self._real if self._cache is None or self._attends else None,
            position_ids=(self._real.cumsum(dim=1) - 1).clamp(min=0)[:, -len(tokens[0]) :],
            cache=self._cache,
            use_cache=True,
            logits_to_keep=1,
        )
        self._cache = output.cache
        return output.logits[:, -1]
