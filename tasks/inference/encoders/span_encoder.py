"""Runs a trained `LexicalNetwork`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from .lexical_network import LexicalNetwork
from .span_inputs import EncodedWindow, pad_features


class SpanEncoder:
    """It runs on the CPU, one window at a time, so that no window's scores depend on its batch."""

    def __init__(self, base_directory: Path, weights_path: Path) -> None:
        self._network = LexicalNetwork(base_directory).eval()
        self._network.load_state_dict(load_file(weights_path))

    @torch.inference_mode()
    def predict(self, windows: Sequence[EncodedWindow]) -> list[np.ndarray]:
        """Return, for each answer token of each window, its class logits, its passage and that one's probability."""
        outputs = []
        for window in windows:
            [(logits, passage_probs)] = self._network(torch.from_numpy(pad_features([window])))
            probs, passages = passage_probs.max(dim=-1, keepdim=True)
            outputs.append(torch.cat([logits, passages, probs], dim=-1)[0, window.answer_start : -1].numpy())
        return outputs
