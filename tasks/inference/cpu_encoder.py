"""Runs a BERT, XLM-R or DeBERTa-v3 cross-encoder on a CPU, with only the arithmetic that its verdict depends on.

transformers' DeBERTa projects all 512 relative positions again in every layer of every batch, which on short pairs
costs about as much as the text does. Here they are projected once, and only the first token leaves the last layer.
"""

from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Encoding, Tokenizer

from .batching import batches
from .encoders.cpu_layer import CpuLayer, EncoderWeights
from .encoders.relative_attention import compute_position_buckets

# What each architecture calls its encoder, its pooler and its classifier.
_NAMES = {
    "bert": ("bert", "bert.pooler.dense", "classifier"),
    "xlm-roberta": ("roberta", "classifier.dense", "classifier.out_proj"),
    "deberta-v2": ("deberta", "pooler.dense", "classifier"),
}


def pair_tokenizer(folder: Path, max_tokens: int) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    # A text that spells a special token must not be able to end its segment.
    tokenizer.encode_special_tokens = True
    return tokenizer


def padded(encodings: Sequence[Encoding]) -> tuple[torch.Tensor, ...]:
    """The ids, the segments and the mask of real tokens. The last encoding is the longest."""
    for encoding in encodings:
        encoding.pad(len(encodings[-1]))
    return torch.tensor([[row.ids, row.type_ids, row.attention_mask] for row in encodings]).unbind(1)


class CpuEncoder:
    batch_tokens = 768
    """A batch of this size stays in the processor's cache."""

    def __init__(self, folder: Path, dtype: torch.dtype, max_tokens: int) -> None:
        self.tokenizer = pair_tokenizer(folder, max_tokens)
        weights = EncoderWeights(folder, dtype)
        self._config, self._dtype = weights.config, dtype
        self.labels = [name for _, name in sorted(self._config["id2label"].items())]
        self._relative = self._config["model_type"] == "deberta-v2"
        root, pooler, classifier = _NAMES[self._config["model_type"]]
        # XLM-R numbers its positions from after its padding token.
        self._first_position = 2 if root == "roberta" else 0
        # These stay in the mapped file, since a run reads few of their rows.
        self._embeddings = [
            weights.file.get_tensor(f"{root}.embeddings.{kind}_embeddings.weight")
            for kind in (("word",) if self._relative else ("word", "token_type", "position"))
        ]
        self._norm = weights.load_norm(f"{root}.embeddings")
        positions = None
        if self._relative:
            positions = weights.load_norm("deberta.encoder")(weights["deberta.encoder.rel_embeddings.weight"])
        self._layers = [
            CpuLayer(weights, f"{root}.encoder.layer.{number}", positions)
            for number in range(self._config["num_hidden_layers"])
        ]
        self._pool, self._classify = weights.load_linear(pooler, gelu=self._relative), weights.load_linear(classifier)

    @torch.inference_mode()
    def predict(self, pairs: Sequence[tuple[str, str]]) -> torch.Tensor:
        """For each pair, its logits and then its first token's final state."""
        encodings = self.tokenizer.encode_batch_fast(pairs)
        order = sorted(range(len(pairs)), key=lambda place: len(encodings[place]))
        outputs = [
            self.forward([encodings[place] for place in batch])[0]
            for batch in batches(order, lambda place: len(encodings[place]), self.batch_tokens)
        ]
        return torch.cat(outputs)[torch.tensor(order).argsort()].float()

    @torch.inference_mode()
    def forward(self, encodings: list[Encoding]) -> tuple[torch.Tensor, list[torch.Tensor]]:
        """One batch's rows of `predict`, and every token's state before each layer."""
        length, (ids, types, real) = len(encodings[-1]), padded(encodings)
        looked_up = zip(self._embeddings, (ids, types, torch.arange(length) + self._first_position), strict=False)
        states = self._norm(torch.as_tensor(sum(table[rows].float() for table, rows in looked_up), dtype=self._dtype))
        padding, buckets = real.to(self._dtype).log()[:, None], torch.empty(0)
        if self._relative:
            sizes = self._config["position_buckets"], self._config["max_position_embeddings"]
            buckets = compute_position_buckets(length, *sizes)
        inputs = []
        for layer in self._layers:
            inputs.append(states)
            states = layer(states, padding, buckets, first_only=layer is self._layers[-1])
        pooled = self._pool(states[:, 0])
        return torch.cat([self._classify(pooled if self._relative else pooled.tanh()), states[:, 0]], dim=1), inputs
