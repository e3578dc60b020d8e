"""Fits one network on prepared windows. `words` trains on a CPU, and the encoders need a GPU.

Usage: python -m span_model.fitting WORK_DIRECTORY MODEL BASE_DIRECTORY [--minutes N]

It imports only torch, numpy, tokenizers and safetensors, so it runs on a GPU host without the other dependencies.
"""

from __future__ import annotations

import argparse
import json
import lzma
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch.nn import functional

from factspan.tasks.inference.batching import batches
from factspan.tasks.inference.encoders.lexical_network import LexicalNetwork
from factspan.tasks.inference.encoders.span_inputs import (
    CLASSES,
    MASKED_SCORE,
    EncodedWindow,
    Window,
    WindowTokenizer,
    pad_features,
)

from .encoder_network import EncoderNetwork

EXAMPLES_FILE_NAME = "examples.jsonl.xz"
SUPPORTED_BIT, UNSUPPORTED_BITS, NO_CLAIM_BIT = 0b0001, 0b0110, 0b1000
WARMUP_FRACTION = 0.04
REFERENCE_TOKEN_COUNT = 150
POINTER_LOSS_WEIGHT, EARLY_EXIT_WEIGHT = 0.02, 0.3
SHUFFLE_BUFFER_SIZE = 3000
CHECKPOINT_INTERVAL_SECONDS = 60


@dataclass(frozen=True)
class Recipe:
    build_network: Callable[[Path], torch.nn.Module]
    learning_rate: float
    batch_token_count: int
    answer_loss_weight: float
    match_dropout: float
    """The share of windows that are read without their match features."""
    select_row: Callable[[dict[str, Any]], bool] = lambda _: True


def suits_word_model(row: dict[str, Any]) -> bool:
    """After the first epoch, drop the rows with no exact span and most short ones, which overlap cannot decide."""
    masks = {mask for _, _, mask in row["labels"]}
    if row["epoch"] == 0:
        return True
    if any(mask & SUPPORTED_BIT and mask & UNSUPPORTED_BITS for mask in masks):
        return False
    return len(row["window"]["answer"]) > 400 or random.random() < (0.575 if NO_CLAIM_BIT in masks else 0.15)


RECIPES = {
    "words": Recipe(LexicalNetwork, 3e-3, 10_000, 0.05, 0, suits_word_model),
    "multilingual-encoder": Recipe(partial(EncoderNetwork, rank=24, exit_depths=(4, 6, 12)), 7e-4, 14_000, 0.12, 0.25),
    "english-encoder": Recipe(
        partial(EncoderNetwork, rank=16, exit_depths=(24,)), 4e-4, 14_000, 0.12, 0.25, itemgetter("is_english")
    ),
}


@dataclass(frozen=True)
class TrainingWindow:
    window: EncodedWindow
    allowed_classes: np.ndarray
    """For each answer token, a bit mask of the classes that are correct."""
    is_hallucinated: bool
    pointers: list[tuple[np.ndarray, list[int]]]
    """Answer tokens, with the indexes of the passages that decide them."""


def read_windows(path: Path, recipe: Recipe, tokenizer: WindowTokenizer) -> list[TrainingWindow]:
    with lzma.open(path, "rt", encoding="utf-8") as file:
        rows = list(filter(recipe.select_row, map(json.loads, file)))
    windows = []
    for row, window in zip(rows, tokenizer.encode([Window(**row["window"]) for row in rows]), strict=True):
        # A token's offsets can include the space before it.
        last_characters = window.offsets[:, 1] - 1
        allowed_classes = np.zeros(len(last_characters), np.int64)
        for start, end, mask in row["labels"]:
            allowed_classes[(start <= last_characters) & (last_characters < end)] = mask
        pointers = [
            (np.flatnonzero((start <= last_characters) & (last_characters < end)), passages)
            for start, end, passages in row["pointers"]
        ]
        is_hallucinated = bool((allowed_classes & UNSUPPORTED_BITS).any())
        if allowed_classes.any():
            windows.append(TrainingWindow(window, allowed_classes, is_hallucinated, pointers))
    return windows


def make_batches(windows: Sequence[TrainingWindow], token_count: int) -> list[list[TrainingWindow]]:
    """Batch by length within consecutive buffers, so that the epochs stay in order."""
    rng, result = random.Random(0), []
    for start in range(0, len(windows), SHUFFLE_BUFFER_SIZE):
        ordered = sorted(windows[start : start + SHUFFLE_BUFFER_SIZE], key=lambda entry: len(entry.window))
        buffer = list(batches(ordered, lambda entry: len(entry.window), token_count, 64))
        result += rng.sample(buffer, len(buffer))
    return result


def compute_loss(
    network: torch.nn.Module, recipe: Recipe, batch: Sequence[TrainingWindow], device: torch.device
) -> torch.Tensor:
    """Sum, over the exits, a loss on each token, one on each answer's least supported token, and the pointer's."""
    features = pad_features([entry.window for entry in batch], 16)
    features[2, np.random.random(len(batch)) < recipe.match_dropout] = 0
    allowed, targets = np.zeros_like(features[0]), np.zeros((*features[0].shape, max(features[3].max(), 0) + 1), bool)
    for row, entry in enumerate(batch):
        allowed[row, entry.window.answer_start : len(entry.window) - 1] = entry.allowed_classes
        for tokens, passages in entry.pointers:
            targets[row, entry.window.answer_start + tokens[:, None], passages] = True
    features, allowed, targets, is_hallucinated = (
        torch.from_numpy(array).to(device)
        for array in (features, allowed, targets, np.array([entry.is_hallucinated for entry in batch]))
    )
    is_allowed = (allowed[..., None] >> torch.arange(len(CLASSES), device=device) & 1).bool()
    is_labelled, has_pointer = allowed > 0, targets.any(-1)
    is_candidate = torch.where(is_hallucinated[:, None], allowed & UNSUPPORTED_BITS > 0, is_labelled)
    # A short answer counts for more than its tokens would, and for less than a long answer.
    token_weights = (is_labelled.sum(1) * REFERENCE_TOKEN_COUNT) ** -0.5
    with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
        outputs = list(network(features))
    losses = []
    for logits, passage_probs in outputs:
        token_losses = logits.logsumexp(-1) - logits.masked_fill(~is_allowed, MASKED_SCORE).logsumexp(-1)
        odds = logits[..., 1:3].logsumexp(-1) - logits[..., ::3].logsumexp(-1)
        peak_odds = odds.masked_fill(~is_candidate, MASKED_SCORE).amax(1)
        answer_loss = functional.binary_cross_entropy_with_logits(peak_odds, is_hallucinated.float(), reduction="sum")
        pointer_losses = -((passage_probs * targets).sum(-1) + 1e-6).log() * has_pointer
        weighted = (token_losses * is_labelled + POINTER_LOSS_WEIGHT * pointer_losses).sum(1) @ token_weights
        losses.append(weighted + recipe.answer_loss_weight * answer_loss)
    # Batches of short windows hold more answers, and the square root keeps them from dominating.
    return (losses[-1] + EARLY_EXIT_WEIGHT * sum(losses[:-1])) / (16 * len(batch)) ** 0.5


def fit_model(directory: Path, name: str, base_directory: Path, max_seconds: float) -> None:
    """Write `directory/name.safetensors`, resuming from `directory/name.checkpoint` if that exists.

    The learning rate decays with the steps or with `max_seconds`, whichever runs out first.
    """
    recipe, device = RECIPES[name], torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.manual_seed(0)
    np.random.seed(0)
    random.seed(0)
    windows = read_windows(directory / EXAMPLES_FILE_NAME, recipe, WindowTokenizer(base_directory))
    training_batches = make_batches(windows, recipe.batch_token_count)
    network = recipe.build_network(base_directory).to(device)
    optimizer = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.98), weight_decay=0, fused=True)
    checkpoint_path, first_step, elapsed_seconds = directory / f"{name}.checkpoint", 0, 0.0
    if checkpoint_path.exists():
        network_state, optimizer_state, first_step, elapsed_seconds = torch.load(checkpoint_path, device)
        network.load_state_dict(network_state)
        optimizer.load_state_dict(optimizer_state)
    started_at, saved_at, recent_losses = time.monotonic() - elapsed_seconds, time.monotonic(), []
    for step in range(first_step, len(training_batches)):
        elapsed_seconds = time.monotonic() - started_at
        if (progress := max((step + 1) / (len(training_batches) + 1), elapsed_seconds / max_seconds)) >= 1:
            break
        warmup = (step + 1) / (WARMUP_FRACTION * len(training_batches))
        optimizer.param_groups[0]["lr"] = recipe.learning_rate * min(warmup, 1, (1 - progress) / 0.7)
        loss = compute_loss(network, recipe, training_batches[step], device)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent_losses.append(loss.detach())
        if step % 100 == 10:
            mean_loss, recent_losses = torch.stack(recent_losses).mean(), []
            print(f"{name}: step {step}/{len(training_batches)}, {elapsed_seconds:.0f} s, {mean_loss:.4f}", flush=True)
        if time.monotonic() - saved_at > CHECKPOINT_INTERVAL_SECONDS:
            draft = checkpoint_path.with_suffix(".draft")
            torch.save([network.state_dict(), optimizer.state_dict(), step + 1, elapsed_seconds], draft)
            draft.replace(checkpoint_path)
            saved_at = time.monotonic()
    weights = {key: tensor.half().cpu() for key, tensor in network.state_dict().items()}
    save_file(weights, directory / f"{name}.safetensors")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("model", choices=RECIPES)
    parser.add_argument("base_directory", type=Path)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="a time limit for the training steps")
    arguments = parser.parse_args()
    fit_model(arguments.directory, arguments.model, arguments.base_directory, 60 * arguments.minutes)
