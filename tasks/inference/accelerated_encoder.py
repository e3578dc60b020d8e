"""Runs a cross-encoder on a GPU, through sentence-transformers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import CrossEncoder
from tokenizers import Encoding
from transformers.utils import logging as transformers_logging

from .cpu_encoder import padded, pair_tokenizer
from .hardware import is_out_of_memory

transformers_logging.disable_progress_bar()


class AcceleratedEncoder:
    batch_tokens = 8192

    def __init__(self, folder: Path, device: torch.device, dtype: torch.dtype, max_tokens: int) -> None:
        self.tokenizer = pair_tokenizer(folder, max_tokens)
        self._encoder: Any = CrossEncoder(
            str(folder),
            device=str(device),
            max_length=max_tokens,
            model_kwargs={"dtype": dtype},
            # A text that spells a special token must not be able to end its segment.
            processor_kwargs={"split_special_tokens": True},
        )
        self._batch_size = 128
        model, states = self._encoder.model, []
        self.labels: list[str] = [name for _, name in sorted(model.config.id2label.items())]
        model.base_model.register_forward_hook(lambda _, __, output: states.append(output.last_hidden_state[:, 0]))
        model.classifier.register_forward_hook(lambda _, __, logits: torch.cat([logits, states.pop()], dim=1))

    def predict(self, pairs: Sequence[tuple[str, str]]) -> torch.Tensor:
        """For each pair, its logits and then its first token's final state."""
        options = {"activation_fn": torch.nn.Identity(), "show_progress_bar": False, "convert_to_tensor": True}
        while True:
            try:
                return self._encoder.predict(pairs, batch_size=self._batch_size, **options).float().cpu()
            except RuntimeError as error:
                if self._batch_size == 1 or not is_out_of_memory(error):
                    raise
                self._batch_size //= 2

    @torch.inference_mode()
    def forward(self, encodings: list[Encoding]) -> tuple[torch.Tensor, list[torch.Tensor]]:
        """One batch's rows of `predict`, and every token's state before each layer."""
        model = self._encoder.model
        ids, types, real = (tensor.to(model.device) for tensor in padded(encodings))
        output = model(input_ids=ids, token_type_ids=types, attention_mask=real, output_hidden_states=True)
        return output.logits, list(output.hidden_states[:-1])
