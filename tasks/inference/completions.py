"""The stored completions of a model: which are there, and computing those that are not."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import fields
from functools import cached_property

from ...warehouse.lake import Lake
from ..progress import progress
from . import engines
from .model import Model
from .requests import Completion, Engine, Request, ServerError


def stored(lake: Lake, requests: Iterable[Request]) -> dict[str, Completion]:
    rows = lake.find("completions", (request.key for request in requests))
    for row in rows.values():
        row["choice_probs"] = row["choice_probs"] and dict(row["choice_probs"])
    return {key: Completion(*(row[field.name] for field in fields(Completion))) for key, row in rows.items()}


def shards(model: Model, requests: Iterable[Request]) -> list[list[Request]]:
    """Each request once, in shards of similar length. The longest come first, so that a server ends on short ones."""
    ordered = sorted({request.key: request for request in requests}.values(), key=lambda it: -len(it.prompt))
    size = model.settings.shard_size
    return [ordered[start : start + size] for start in range(0, len(ordered), size)]


def store(
    lake: Lake, model: Model, requests: Sequence[Request], replies: Sequence[Completion | None]
) -> dict[str, Completion]:
    """Store an engine's replies to a shard, and return them by their requests' keys."""
    done = {request.key: reply for request, reply in zip(requests, replies, strict=True) if reply}
    lake.append("completions", done.values(), model=model.checkpoint.model, revision=model.checkpoint.revision)
    return done


class Conversation(ExitStack):
    """Asks a model outside a flow. Its engine opens when a reply is missing, and stays open to the end of the block."""

    def __init__(self, lake: Lake, model: Model) -> None:
        super().__init__()
        self._lake, self.model, self.computed_count = lake, model, 0

    def complete(self, requests: Sequence[Request]) -> list[Completion]:
        done = stored(self._lake, requests)
        missing = shards(self.model, (request for request in requests if request.key not in done))
        with progress(self.model.name, sum(map(len, missing)), "replies") as bar:
            for shard in missing:
                done |= store(self._lake, self.model, shard, self._engine.complete(shard))
                if self._engine.failure:
                    raise ServerError(self._engine.failure)
                self.computed_count += len(shard)
                bar.update(len(shard))
        return [done[request.key] for request in requests]

    @cached_property
    def _engine(self) -> Engine:
        return self.enter_context(engines.open_engine(self.model))
