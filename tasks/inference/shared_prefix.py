"""A batch whose rows share a prefix, and may each read any number of tokens in a step.

The prefix's keys and values are held once. Copying them into each row's cache would make every step read them once
per row, which on a CPU costs more than the model's weights do. The model sees all rows' tokens as one sequence with
no padding, and only attention tells them apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import torch
from transformers import AttentionInterface, PretrainedConfig

from .batching import batches

ATTENTION = "shared_prefix"
# These families use plain softmax attention, hand extra arguments on to it, and do not rescale their logits.
_FAMILIES = ("llama", "mistral", "ministral", "qwen2", "qwen3")
_FEW_TOKENS = 16
_SPARE_TOKENS = 64

Prefix = list[torch.Tensor]
"""For each layer, keys and values shaped (2, 1, key heads, tokens, head size). With no tokens, it may be empty."""


def can_share(config: PretrainedConfig) -> bool:
    return config.model_type in _FAMILIES


def window(config: PretrainedConfig) -> int | None:
    """How far back the model attends, if not to the start. Shared attention is right only within it."""
    return getattr(config, "sliding_window", None)


@dataclass(frozen=True)
class _Step:
    rows: slice
    row: torch.Tensor
    """For each token, its row within `rows`."""
    column: torch.Tensor
    """For each token, its place among those that its row reads in this step."""
    slot: torch.Tensor
    """For each token, its place in its row's cache."""
    visible: torch.Tensor
    """Shaped (rows, 1, 1, columns, slots)."""


class PrefixBatch:
    takes_drafts = True

    def __init__(self, model: Any, prefix: Prefix, size: int, step_tokens: int) -> None:
        self._model, self._prefix, self._step_tokens = model, prefix, step_tokens
        self._shared = prefix[0].shape[3] if prefix else 0
        self._lengths = [0] * size
        self.cache: Prefix = []

    def start(self, prompts: Sequence[Sequence[int]]) -> torch.Tensor:
        """Read the prompts, which come shortest first, and return the logits after each."""
        own, states = [prompt[self._shared :] for prompt in prompts], []
        self._room = len(own[-1]) + _SPARE_TOKENS
        for group in batches(range(len(own)), lambda row: len(own[row]), self._step_tokens):
            rows = slice(group[0], group[-1] + 1)
            states.append(self._read(rows, own[rows])[[end - 1 for end in accumulate(map(len, own[rows]))]])
        return self._model.lm_head(torch.cat(states))

    def extend(self, tokens: Sequence[Sequence[int]]) -> torch.Tensor:
        """Read more tokens in every row, and return the logits after each token."""
        if (needed := max(self._lengths) + max(map(len, tokens))) > self._room:
            self._room = needed + max(_SPARE_TOKENS, needed // 4)
            for layer, held in enumerate(self.cache):
                self.cache[layer] = torch.nn.functional.pad(held, (0, 0, 0, self._room - held.shape[3]))
        return self._model.lm_head(self._read(slice(0, len(tokens)), tokens))

    def keep(self, lengths: dict[int, int]) -> list[int]:
        """Keep only these rows, each cut back to this many tokens. Returns the rows in their new order."""
        # Finished rows are replaced from the end, so that the others stay where they are.
        last = (row for row in lengths if row >= len(lengths))
        moves = {row: next(last) for row in range(len(lengths)) if row not in lengths}
        to, origin = torch.tensor([[*moves], [*moves.values()]], dtype=torch.long, device=self._model.device)
        for layer, held in enumerate(self.cache):
            if moves:
                held[:, to] = held[:, origin]
            self.cache[layer] = held[:, : len(lengths)]
        order = [moves.get(row, row) for row in range(len(lengths))]
        self._lengths = [lengths[row] - self._shared for row in order]
        return order

    def _read(self, rows: slice, tokens: Sequence[Sequence[int]]) -> torch.Tensor:
        device, starts = self._model.device, self._lengths[rows]
        places = [(token, row, column) for row, its in enumerate(tokens) for column, token in enumerate(its)]
        ids, row, column = torch.tensor(places, device=device).unbind(1)
        self._lengths[rows] = [start + len(its) for start, its in zip(starts, tokens, strict=True)]
        slots = torch.tensor(starts, device=device)[:, None] + torch.arange(max(map(len, tokens)), device=device)
        visible = torch.arange(max(self._lengths[rows]), device=device) <= slots[:, None, None, :, None]
        step = _Step(rows, row, column, slots[row, column], visible)
        positions = (self._shared + step.slot)[None]
        output = self._model.model(ids[None], position_ids=positions, use_cache=False, batch=self, step=step)
        return output.last_hidden_state[0]

    def attend(self, layer: int, step: _Step, query: torch.Tensor, new: torch.Tensor) -> torch.Tensor:
        """The query is shaped (tokens, heads, head size), and the new keys and values (tokens, 2, key heads, size)."""
        key_heads, size = new.shape[2:]
        rows, _, _, columns, slots = step.visible.shape
        if layer == len(self.cache):
            self.cache.append(new.new_zeros(2, len(self._lengths), key_heads, self._room, size))
        held = self.cache[layer][:, step.rows]
        held[:, step.row, :, step.slot] = new
        own = held[:, :, :, :slots]
        shared = self._prefix[layer] if self._prefix else own[:, :1, :, :0]
        # Heads that share their keys count as more queries of one head.
        grouped = query.new_zeros(rows, key_heads, query.shape[1] // key_heads, columns, size)
        grouped[step.row, :, :, step.column] = query.unflatten(1, (key_heads, -1))
        hidden = ~step.visible.expand(-1, -1, grouped.shape[2], -1, -1).flatten(2, 3)
        attend = _attend_apart if columns <= _FEW_TOKENS else _attend_joined
        output = attend(grouped.flatten(2, 3), shared, own, hidden).unflatten(2, (-1, columns))
        return output[step.row, :, :, step.column].flatten(1, 2)


def _attend_apart(query: torch.Tensor, shared: torch.Tensor, own: torch.Tensor, hidden: torch.Tensor) -> torch.Tensor:
    """All the rows' queries meet the prefix in a single product."""
    rows, length = len(query), shared.shape[3]
    on_shared = (query.transpose(0, 1).flatten(1, 2) @ shared[0, 0].mT).unflatten(1, (rows, -1)).transpose(0, 1)
    on_own = (query @ own[0].mT).masked_fill_(hidden, -torch.inf)
    weights = torch.cat([on_shared, on_own], dim=-1).softmax(dim=-1)
    from_shared = weights[..., :length].transpose(0, 1).flatten(1, 2) @ shared[1, 0]
    return from_shared.unflatten(1, (rows, -1)).transpose(0, 1) + weights[..., length:] @ own[1]


def _attend_joined(query: torch.Tensor, shared: torch.Tensor, own: torch.Tensor, hidden: torch.Tensor) -> torch.Tensor:
    """With many queries, a copy of the prefix in each row is smaller than their weights would be."""
    key, value = torch.cat([shared.expand(-1, len(query), -1, -1, -1), own], dim=3)
    visible = torch.nn.functional.pad(~hidden, (shared.shape[3], 0), value=True)
    return torch.nn.functional.scaled_dot_product_attention(query, key, value, visible, scale=1)


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    scaling: float,
    batch: PrefixBatch,
    step: _Step,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    new = torch.cat([key, value]).permute(2, 0, 1, 3)
    return batch.attend(module.layer_idx, step, query[0].transpose(0, 1) * scaling, new)[None], None


AttentionInterface.register(ATTENTION, _attention)
