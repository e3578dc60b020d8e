"""A DeBERTa-v3 encoder with low-rank adapters, which classifies each answer token and points to its source passage.

It has the interface of `LexicalNetwork`, and needs a GPU to train. No weights of it ship.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from factspan.tasks.inference.encoders.relative_attention import (
    compute_position_buckets,
    reverse_buckets,
    score_relative_positions,
)
from factspan.tasks.inference.encoders.span_inputs import CLASSES, MASKED_SCORE, MATCH_COUNT, NO_PASSAGE, SEGMENT_COUNT

ADAPTER_SCALE = 2.0
HEAD_SIZE = POINTER_SIZE = 64
DROPOUT = 0.1
# cuDNN would build a new plan for each input length.
_ATTENTION_BACKENDS = [SDPBackend.EFFICIENT_ATTENTION, SDPBackend.FLASH_ATTENTION, SDPBackend.MATH]
_LINEAR_NAMES = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "attention_output": "attention.output.dense",
    "intermediate": "intermediate.dense",
    "output": "output.dense",
}

Weights = dict[str, torch.Tensor]


class AdaptedLinear(nn.Module):
    """A frozen weight plus a trained low-rank update (LoRA) and bias."""

    def __init__(self, weights: Weights, name: str, rank: int) -> None:
        super().__init__()
        self.weight = nn.Buffer(weights[f"{name}.weight"], persistent=False)
        output_size, input_size = self.weight.shape
        self.bias = nn.Parameter(weights[f"{name}.bias"].float())
        self.down = nn.Parameter(torch.empty(rank, input_size).uniform_(-1, 1) / input_size**0.5)
        self.up = nn.Parameter(torch.zeros(output_size, rank))

    def merge_weight(self) -> torch.Tensor:
        return self.weight.float() + ADAPTER_SCALE * (self.up @ self.down)

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        return functional.linear(states, self.merge_weight(), self.bias)


class EncoderLayer(nn.Module):
    def __init__(self, weights: Weights, name: str, rank: int) -> None:
        super().__init__()
        self.linears = nn.ModuleDict(
            {role: AdaptedLinear(weights, f"{name}.{suffix}", rank) for role, suffix in _LINEAR_NAMES.items()}
        )
        self.attention_norm = _load_layer_norm(weights, f"{name}.attention.output")
        self.output_norm = _load_layer_norm(weights, f"{name}.output")

    def forward(
        self, states: torch.Tensor, positions: torch.Tensor, buckets: torch.Tensor, padding: torch.Tensor
    ) -> torch.Tensor:
        window_count, length, hidden_size = states.shape
        # The score has three terms, and is scaled for three.
        scale, inputs = (3 * HEAD_SIZE) ** -0.5, torch.cat([positions, states.flatten(0, 1)])
        projections = [
            self.linears[role](inputs).view(-1, hidden_size // HEAD_SIZE, HEAD_SIZE)
            for role in ("query", "key", "value")
        ]
        position_query, position_key = (rows[: len(positions)].transpose(0, 1) * scale for rows in projections[:2])
        query, key, value = (
            rows[len(positions) :].view(window_count, length, -1, HEAD_SIZE).permute(2, 0, 1, 3).contiguous()
            for rows in projections
        )
        bias = score_relative_positions(query, position_key[:, reverse_buckets(buckets)]) + padding.to(query.dtype)
        bias = bias.add_(score_relative_positions(key, position_query[:, buckets]).mT)
        with sdpa_kernel(_ATTENTION_BACKENDS):
            attended = functional.scaled_dot_product_attention(query, key, value, bias, scale=scale)
        attended = self.linears["attention_output"](attended.permute(1, 2, 0, 3).flatten(2))
        states = self.attention_norm(states + functional.dropout(attended, DROPOUT, self.training))
        output = self.linears["output"](functional.gelu(self.linears["intermediate"](states)))
        return self.output_norm(states + functional.dropout(output, DROPOUT, self.training))


class ExitHead(nn.Module):
    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.classifier = nn.Linear(hidden_size, len(CLASSES))
        nn.init.normal_(self.classifier.weight, std=0.005)
        self.classifier.bias.data = torch.tensor([3.0, 0.0, 0.0, 0.0])
        self.pointer_query, self.pointer_key = (nn.Linear(hidden_size, POINTER_SIZE, bias=False) for _ in range(2))
        # Equal projections start the pointer at the source tokens with the most similar states.
        self.pointer_key.load_state_dict(self.pointer_query.state_dict())

    def forward(self, states: torch.Tensor, passage_indexes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Return each token's class logits, and its probability for each passage of its window."""
        scores = (self.pointer_query(states) @ self.pointer_key(states).mT).float() * POINTER_SIZE**-0.5
        attention = scores.masked_fill((passage_indexes == NO_PASSAGE)[:, None], MASKED_SCORE).softmax(-1)
        passages = torch.arange(max(int(passage_indexes.max()), 0) + 1, device=states.device)
        return self.classifier(states).float(), (attention @ (passage_indexes[..., None] == passages).float()).float()


class EncoderNetwork(nn.Module):
    """Its `state_dict` holds only what is trained. The base model's other weights are buffers."""

    def __init__(self, directory: Path, rank: int, exit_depths: Sequence[int]) -> None:
        """Load the checkpoint in `directory`, with a head after each number of layers in `exit_depths`."""
        super().__init__()
        self.config = json.loads((directory / "config.json").read_bytes())
        weights, hidden_size = load_file(directory / "model.safetensors"), self.config["hidden_size"]
        self.embeddings = nn.Buffer(weights["deberta.embeddings.word_embeddings.weight"], persistent=False)
        self.embedding_norm = _load_layer_norm(weights, "deberta.embeddings")
        self.segment_embeddings = nn.Parameter(torch.zeros(SEGMENT_COUNT, hidden_size))
        self.match_embeddings = nn.Parameter(torch.zeros(MATCH_COUNT, hidden_size))
        positions = weights["deberta.encoder.rel_embeddings.weight"].float()
        self.positions = nn.Buffer(_load_layer_norm(weights, "deberta.encoder")(positions).detach(), persistent=False)
        self.layers = nn.ModuleList(
            EncoderLayer(weights, f"deberta.encoder.layer.{index}", rank) for index in range(max(exit_depths))
        )
        self.heads = nn.ModuleDict({str(depth): ExitHead(hidden_size) for depth in exit_depths})

    def embed_tokens(self, features: torch.Tensor) -> torch.Tensor:
        token_ids, segments, matches, _, _ = features
        # The gradient of a one-hot product is far cheaper than that of a lookup in a table of few rows.
        segment_states = functional.one_hot(segments, SEGMENT_COUNT).float() @ self.segment_embeddings
        match_states = functional.one_hot(matches, MATCH_COUNT).float() @ self.match_embeddings
        return self.embedding_norm(self.embeddings[token_ids].float()) + segment_states + match_states

    def forward(self, features: torch.Tensor) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Yield the outputs of each `ExitHead`, shallowest first, for a batch from `pad_features`."""
        sizes = self.config["position_buckets"], self.config["max_position_embeddings"]
        buckets = compute_position_buckets(features.shape[2], *sizes).to(features.device)
        states, padding = self.embed_tokens(features), (1 - features[4])[None, :, None] * MASKED_SCORE
        for depth, layer in enumerate(self.layers, 1):
            states = layer(states, self.positions, buckets, padding)
            if str(depth) in self.heads:
                yield self.heads[str(depth)](states, features[3])


def _load_layer_norm(weights: Weights, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(len(weights[f"{name}.LayerNorm.weight"]), eps=1e-7)
    norm.load_state_dict({part: weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm
