"""The embedded engine: batched generation with transformers, in this process."""

import gc
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile
from typing import Any

import torch
from transformers import AutoModelForCausalLM
from transformers.utils import logging as transformers_logging

from . import shared_prefix
from .batching import batches
from .chat_format import ChatFormat
from .drafting import Drafter
from .hardware import best_device, best_dtype, is_out_of_memory
from .hub import loading
from .model import Model
from .packed_linear import pack_linears
from .padded_batch import PaddedBatch
from .requests import Completion, Finish, Request, Stopped, opens_with_thinking
from .shared_prefix import Prefix, PrefixBatch

transformers_logging.disable_progress_bar()


@dataclass(frozen=True)
class _Budget:
    rows: int
    held_tokens: int
    """The prompts' own tokens in a batch."""
    step_tokens: int
    """The prompts' tokens that are read at once."""
    draft_tokens: int
    """Drafts fill a step up to this many tokens."""


_CPU = _Budget(rows=64, held_tokens=16_384, step_tokens=1024, draft_tokens=256)
_GPU = _Budget(rows=256, held_tokens=65_536, step_tokens=8192, draft_tokens=1024)


@dataclass
class _Row:
    request: Request
    prompt: list[int]
    limit: int
    drafter: Drafter
    written: list[int] = field(default_factory=list)
    finish: Finish | None = None
    seconds: float = 0
    choice_probs: dict[str, float] | None = None

    def __len__(self) -> int:
        return len(self.prompt) + len(self.written)


class EmbeddedEngine:
    lanes = 1
    failure: str | None = None

    def __init__(self, model: Model, stopped: Stopped = lambda: False) -> None:
        self._settings, self._stopped, device = model.settings, stopped, best_device()
        dtype = best_dtype(device) if self._settings.dtype == "auto" else getattr(torch, self._settings.dtype)
        self._format, folder = ChatFormat(model), model.checkpoint.folder()
        with loading(self._settings.id):
            self._model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, trust_remote_code=False)
        self._model.to(device)
        if device.type == "cpu" and shared_prefix.can_share(self._model.config):
            pack_linears(self._model)
        self._budget = _GPU if device.type == "cuda" else _CPU
        self._batch_size = self._settings.batch_size or self._budget.rows
        self._plain_attention = self._model.config._attn_implementation
        stops = self._model.generation_config.eos_token_id
        self._stops = {self._format.end_token, *(stops if isinstance(stops, list) else [stops])}
        self._prefix: tuple[list[int], Prefix] = ([], [])

    @torch.inference_mode()
    def complete(self, requests: Sequence[Request]) -> list[Completion | None]:
        rows = [self._row(request) for request in requests]
        waiting = [row for row in rows if not row.finish]
        prefix = self._shared_prefix(waiting) if waiting else None
        shared = prefix[0].shape[3] if prefix else 0
        size = self._batch_size
        while (waiting := sorted((row for row in waiting if not row.finish), key=len)) and not self._stopped():
            batch = next(batches(waiting, lambda row: len(row) - shared, self._budget.held_tokens, size))
            started = time.perf_counter()
            try:
                self._decode(batch, prefix)
            except RuntimeError as error:
                if not is_out_of_memory(error):
                    raise
                # Rows keep what they have written, and go on from there in a smaller batch.
                if len(batch) > 1:
                    size = self._batch_size = len(batch) // 2
                else:
                    batch[0].finish = "error"
            for row in batch:
                row.seconds += (time.perf_counter() - started) / len(batch)
        return [self._completion(row) for row in rows]

    def close(self) -> None:
        device, self._model, self._prefix = self._model.device, None, ([], [])
        gc.collect()
        if device.type != "cpu":
            torch.accelerator.empty_cache()

    def _row(self, request: Request) -> _Row:
        prompt = self._format.encode(request)
        fits = len(prompt) + request.max_tokens <= self._format.context
        return _Row(request, prompt, request.max_tokens, Drafter(prompt), finish=None if fits else "too_long")

    def _completion(self, row: _Row) -> Completion | None:
        if row.finish == "error":
            return Completion.passing(row.request, "Out of memory, even alone in its batch.")
        counts = len(row.prompt), len(row.written), row.seconds
        return row.finish and Completion(row.request.key, self._text(row), row.finish, *counts, None, row.choice_probs)

    def _text(self, row: _Row) -> str:
        return self._format.opening(row.request) + self._format.decode(row.written)

    def _shared_prefix(self, rows: list[_Row]) -> Prefix | None:
        """Keys and values of the tokens that all rows start with. They are kept for the prompt's next shard."""
        longest = max(len(row.prompt) + row.limit for row in rows) + self._settings.thinking_tokens
        config = self._model.config
        if not shared_prefix.can_share(config) or longest > (shared_prefix.window(config) or longest):
            self._model.set_attn_implementation(self._plain_attention)
            return None
        self._model.set_attn_implementation(shared_prefix.ATTENTION)
        # A row that is alone shares nothing, and must be able to run out of memory like any other.
        tokens = _common_start([row.prompt[:-1] for row in rows] + [self._prefix[0]] * (len(rows) == 1))
        length = len(_common_start([self._prefix[0], tokens]))
        # A shard's texts may happen to start alike, and those few tokens are not worth a new prefix.
        if length < 0.9 * len(tokens):
            batch = PrefixBatch(self._model, [], 1, self._budget.step_tokens)
            batch.start([tokens])
            self._prefix, length = (tokens, batch.cache), len(tokens)
        return [layer[:, :, :, :length].contiguous() for layer in self._prefix[1]]

    def _decode(self, rows: list[_Row], prefix: Prefix | None) -> None:
        step_tokens = self._budget.step_tokens
        batch = PaddedBatch(self._model) if prefix is None else PrefixBatch(self._model, prefix, len(rows), step_tokens)
        logits = batch.start([row.prompt + row.written for row in rows])
        for row, its in zip(rows, logits, strict=True):
            if row.request.choices:
                row.choice_probs = self._choice_probs(its, row.request.choices)
        drafts: list[list[int]] = [[] for _ in rows]
        while True:
            chosen = iter(self._choose(logits, rows, drafts))
            for row, draft in zip(rows, drafts, strict=True):
                self._accept(row, draft, list(islice(chosen, len(draft) + 1)))
            going = {place: len(row) - 1 for place, row in enumerate(rows) if not row.finish}
            if not going or self._stopped():
                return
            rows = [rows[place] for place in batch.keep(going)]
            most = max(self._budget.draft_tokens // len(rows) - 1, 0) if batch.takes_drafts else 0
            drafts = [row.drafter.draft(min(most, row.limit - len(row.written) - 1)) for row in rows]
            logits = batch.extend([[row.written[-1], *draft] for row, draft in zip(rows, drafts, strict=True)])

    def _choice_probs(self, logits: torch.Tensor, choices: tuple[str, ...]) -> dict[str, float]:
        tokens, probs = self._format.choice_tokens(choices), dict.fromkeys(choices, 0.0)
        for choice, prob in zip(tokens.values(), logits.float().softmax(dim=0)[[*tokens]].tolist(), strict=True):
            probs[choice] += prob
        return probs

    def _choose(self, logits: torch.Tensor, rows: list[_Row], drafts: list[list[int]]) -> list[int]:
        if self._settings.temperature == 0:
            return logits.argmax(dim=-1).tolist()
        probabilities, tokens = (logits.float() / self._settings.temperature).softmax(dim=-1).sort(descending=True)
        cumulative = probabilities.cumsum(dim=-1)
        last = (cumulative < self._settings.top_p).sum(dim=-1, keepdim=True).clamp(max=logits.shape[-1] - 1)
        # Each draw is seeded by its own request and place, so a reply depends on neither its batch nor its drafts.
        draws = [
            [random.Random(f"{row.request.key} {len(row.written) + ahead}").random()]
            for row, draft in zip(rows, drafts, strict=True)
            for ahead in range(len(draft) + 1)
        ]
        targets = torch.tensor(draws, device=logits.device) * cumulative.gather(-1, last)
        return tokens.gather(-1, (cumulative < targets).sum(dim=-1, keepdim=True)).flatten().tolist()

    def _accept(self, row: _Row, draft: list[int], chosen: list[int]) -> None:
        """A choice holds as long as the draft before it was what the model chose itself."""
        accepted = len(_common_start([draft, chosen]))
        row.drafter.learn(len(draft), accepted)
        for token in chosen[: accepted + 1]:
            if not row.finish:
                self._write(row, token)

    def _write(self, row: _Row, token: int) -> None:
        if token in self._stops:
            row.finish = "stop"
            return
        row.written.append(token)
        row.drafter.add(token)
        request = row.request
        if len(row.written) == request.max_tokens and not request.choices and opens_with_thinking(self._text(row)):
            row.limit = min(row.limit + self._settings.thinking_tokens, self._format.context - len(row.prompt))
        if len(row.written) == row.limit:
            row.finish = "length"


def _common_start(sequences: list[list[int]]) -> list[int]:
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))]
