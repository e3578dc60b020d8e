"""One transformer layer of a BERT, XLM-R or DeBERTa-v3 encoder, for inference on a CPU."""

import json
from functools import partial
from pathlib import Path

import torch
from safetensors import safe_open
from torch.nn import functional

from ..packed_linear import PackedLinear
from .relative_attention import reverse_buckets, score_relative_positions

# Past this many tokens, attention is computed for one head at a time, so that its scores stay in the cache.
MAX_JOINT_HEAD_TOKENS = 192


class EncoderWeights:
    def __init__(self, directory: Path, dtype: torch.dtype) -> None:
        self.config = json.loads((directory / "config.json").read_bytes())
        self.file, self.dtype = safe_open(directory / "model.safetensors", "pt"), dtype

    def __getitem__(self, name: str) -> torch.Tensor:
        return self.file.get_tensor(name).to(self.dtype)

    def load_linear(self, *names: str, gelu: bool = False) -> PackedLinear:
        """Several layers that read one input become one."""
        weight, bias = (torch.cat([self[f"{name}.{part}"] for name in names]) for part in ("weight", "bias"))
        return PackedLinear(weight, bias, gelu)

    def load_norm(self, name: str) -> partial[torch.Tensor]:
        weight, bias = self[f"{name}.LayerNorm.weight"], self[f"{name}.LayerNorm.bias"]
        eps = self.config["layer_norm_eps"]
        return partial(functional.layer_norm, normalized_shape=weight.shape, weight=weight, bias=bias, eps=eps)


class CpuLayer:
    def __init__(self, weights: EncoderWeights, name: str, positions: torch.Tensor | None) -> None:
        """`positions` is DeBERTa's table of relative positions, which is projected once here."""
        suffix = "" if positions is None else "_proj"
        self._head_count = weights.config["num_attention_heads"]
        roles = ("query", "key", "value")
        self._project = weights.load_linear(*(f"{name}.attention.self.{role}{suffix}" for role in roles))
        self._attention_output = weights.load_linear(f"{name}.attention.output.dense")
        self._intermediate = weights.load_linear(f"{name}.intermediate.dense", gelu=True)
        self._output = weights.load_linear(f"{name}.output.dense")
        self._attention_norm = weights.load_norm(f"{name}.attention.output")
        self._output_norm = weights.load_norm(f"{name}.output")
        # DeBERTa's score has three terms, and is scaled for three.
        self._scale = (weights.config["hidden_size"] // self._head_count * (1 if positions is None else 3)) ** -0.5
        self._positions = None if positions is None else self._split_heads(positions[None])[:2, :, 0] * self._scale

    def __call__(
        self, states: torch.Tensor, padding: torch.Tensor, buckets: torch.Tensor, first_only: bool = False
    ) -> torch.Tensor:
        """Return the next states, or with `first_only` those of each row's first token.

        Args:
            states: Shaped (rows, tokens, hidden size).
            padding: Shaped (rows, 1, tokens), 0 for a real token and minus infinity for padding.
            buckets: From `compute_position_buckets`.
            first_only: Whether only the first token's state is needed.
        """
        projections = self._split_heads(states)
        step = self._head_count if states.shape[1] <= MAX_JOINT_HEAD_TOKENS else 1
        attended = torch.cat(
            [
                self._attend(projections, slice(start, start + step), padding, buckets)
                for start in range(0, self._head_count, step)
            ]
        )
        attended = attended.permute(1, 2, 0, 3).flatten(2)
        if first_only:
            states, attended = states[:, :1], attended[:, :1].contiguous()
        states = self._attention_norm(self._attention_output(attended).add_(states))
        return self._output_norm(self._output(self._intermediate(states)).add_(states))

    def _attend(
        self, projections: torch.Tensor, heads: slice, padding: torch.Tensor, buckets: torch.Tensor
    ) -> torch.Tensor:
        query, key, value = projections[:, heads]
        scores = (query * self._scale @ key.mT).add_(padding)
        if self._positions is not None:
            position_query, position_key = self._positions[:, heads]
            scores += score_relative_positions(query, position_key.index_select(1, reverse_buckets(buckets)))
            scores += score_relative_positions(key, position_query.index_select(1, buckets)).mT
        return scores.softmax(dim=-1) @ value

    def _split_heads(self, states: torch.Tensor) -> torch.Tensor:
        """Return queries, keys and values, each shaped (heads, rows, tokens, head size)."""
        return self._project(states).unflatten(-1, (3, self._head_count, -1)).permute(2, 3, 0, 1, 4).contiguous()
