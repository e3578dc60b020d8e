"""A small network that aligns each answer token with the source, and classifies it. It trains on a CPU."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors import safe_open
from torch import nn
from torch.nn import functional

from .span_inputs import ANSWER, CLASSES, MASKED_SCORE, MATCH_COUNT, SEGMENT_COUNT

HIDDEN_SIZE, MIXED_SIZE, LSTM_SIZE, HEAD_COUNT = 96, 128, 80, 2
FLAG_COUNT, OVERLAP_COUNT = SEGMENT_COUNT + MATCH_COUNT, 6
# A token's overlap with a passage is averaged over these numbers of neighbouring tokens.
NEIGHBOURHOOD_SIZES = (7, 25)
PASSAGE_SHARPNESS = 12
DROPOUT = 0.15


class LexicalNetwork(nn.Module):
    """Its `state_dict` holds only what is trained. The token embeddings stay in the base checkpoint's mapped file."""

    def __init__(self, directory: Path) -> None:
        super().__init__()
        base_weights = safe_open(directory / "model.safetensors", "pt")
        self.embeddings = nn.Buffer(
            base_weights.get_tensor("deberta.embeddings.word_embeddings.weight"), persistent=False
        )
        self.projection, self.norm = nn.Linear(self.embeddings.shape[1], HIDDEN_SIZE), nn.LayerNorm(HIDDEN_SIZE)
        self.flags = nn.Linear(FLAG_COUNT, HIDDEN_SIZE)
        self.convolutions = nn.ModuleList(nn.Conv1d(HIDDEN_SIZE, HIDDEN_SIZE, 5, padding=2) for _ in range(2))
        self.context_norm, self.salience = nn.LayerNorm(HIDDEN_SIZE), nn.Linear(HIDDEN_SIZE, 1)
        self.query, self.key = (nn.Linear(HIDDEN_SIZE, HIDDEN_SIZE) for _ in range(2))
        # Equal projections start the attention at the source tokens with the most similar states.
        self.key.load_state_dict(self.query.state_dict())
        # For each head, the attention's bias towards equal tokens, and towards passages that overlap.
        self.gains = nn.Parameter(torch.tensor([[3.0, 0.5], [3.0, 6.0]]))
        self.mix = nn.Linear(3 * HIDDEN_SIZE + FLAG_COUNT + OVERLAP_COUNT, MIXED_SIZE)
        self.lstm = nn.LSTM(MIXED_SIZE, LSTM_SIZE, batch_first=True, bidirectional=True)
        self.classifier = nn.Linear(2 * LSTM_SIZE + MIXED_SIZE, len(CLASSES))
        self.classifier.bias.data = torch.tensor([3.0, 0.0, 0.0, 0.0])

    def forward(self, features: torch.Tensor) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Yield, for a batch from `pad_features`, each token's class logits and its probability for each passage."""
        token_ids, segments, matches, passage_indexes, is_token = features
        flags = torch.cat([functional.one_hot(segments, SEGMENT_COUNT), functional.one_hot(matches, MATCH_COUNT)], -1)
        words, states = self._encode_tokens(token_ids, flags.float(), is_token)

        is_answer, length, device = segments >= ANSWER, token_ids.shape[1], token_ids.device
        answer_lengths = is_answer.sum(1, keepdim=True)
        answer_starts = is_token.sum(1, keepdim=True) - answer_lengths
        steps, rows = torch.arange(int(answer_lengths.max()), device=device), torch.arange(len(states), device=device)
        answer = rows[:, None], (answer_starts + steps).clamp(max=length - 1)
        is_answer_token, is_context = (steps < answer_lengths)[..., None], is_token.bool() & ~is_answer

        is_equal = ((token_ids[answer][..., None] == token_ids[:, None]) & is_context[:, None]).float()
        passages = torch.arange(max(int(passage_indexes.max()), 0) + 1, device=device)
        in_passage = (passage_indexes[..., None] == passages).float()
        salience = self.salience(words[answer]).sigmoid() * is_answer_token
        overlaps, overlap_features = _measure_overlaps((is_equal @ in_passage).clamp(max=1), salience)

        query, key, value = (
            tensor.unflatten(-1, (HEAD_COUNT, -1)).transpose(1, 2)
            for tensor in (self.query(states[answer]), self.key(states), states)
        )
        equal_gains, overlap_gains = self.gains[..., None, None]
        scores = query @ key.mT * query.shape[-1] ** -0.5 + (~is_context * MASKED_SCORE)[:, None, None]
        scores = scores + is_equal[:, None] * equal_gains + (overlaps @ in_passage.mT)[:, None] * overlap_gains
        attention = scores.softmax(-1)
        aligned = (attention @ value).transpose(1, 2).flatten(2)

        compared = self._drop(torch.cat([states[answer], aligned, states[answer] * aligned], -1))
        mixed = self.mix(torch.cat([compared, flags[answer], 2 * overlap_features], -1)).relu() * is_answer_token
        logits = self.classifier(self._drop(torch.cat([self.lstm(mixed)[0], mixed], -1)))
        by_token = rows[:, None], (torch.arange(length, device=device) - answer_starts).clamp(0, len(steps) - 1)
        yield logits[by_token], (attention[:, -1] @ in_passage)[by_token]

    def _encode_tokens(
        self, token_ids: torch.Tensor, flags: torch.Tensor, is_token: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Return each token's vector alone, and in the context of its neighbours."""
        unique_ids, inverse = token_ids.unique(return_inverse=True)
        embeddings = functional.layer_norm(self.embeddings[unique_ids].float(), self.embeddings.shape[1:])
        words = functional.embedding(inverse, self.norm(self.projection(embeddings)))
        states = ((words + self.flags(flags)) * is_token[..., None]).mT
        for convolution in self.convolutions:
            states = states + convolution(states).relu()
        return words, self.context_norm(states.mT)

    def _drop(self, states: torch.Tensor) -> torch.Tensor:
        return functional.dropout(states, DROPOUT, self.training)


def _measure_overlaps(is_held: torch.Tensor, salience: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the share of each answer token's neighbourhood that each passage holds, and features of the best one.

    `is_held` says for each answer token and passage whether the passage has the token.
    """
    passage_counts = is_held.sum(-1, keepdim=True)
    weights = salience / (1 + passage_counts).sqrt()
    near, far = (
        _average_neighbours(is_held * weights, size) / (_average_neighbours(weights, size) + 1e-4)
        for size in NEIGHBOURHOOD_SIZES
    )
    overlaps = (near + far) / 2
    is_best = (PASSAGE_SHARPNESS * overlaps).softmax(-1)
    in_best = [(is_best * values).sum(-1) for values in (is_held, near, far)]
    return overlaps, torch.stack([*in_best, near.amax(-1), far.amax(-1), passage_counts[..., 0].log1p()], -1)


def _average_neighbours(values: torch.Tensor, size: int) -> torch.Tensor:
    return functional.avg_pool1d(values.mT, size, 1, size // 2).mT
