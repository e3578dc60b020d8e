"""The shards of a run: which wait, who holds which, and what came back."""

import threading
from collections import deque
from dataclasses import dataclass

from ..tasks.inference.requests import Completion, Request

Outcome = list[Completion | None] | Exception


@dataclass(frozen=True)
class Shard:
    number: int
    model: str
    cell: str
    requests: list[Request]


class Board:
    """Workers take shards as they have room, so a fast one does more of them. Any thread may call any method."""

    def __init__(self, shards: list[Shard]) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[str, deque[Shard]] = {shard.model: deque() for shard in shards}
        for shard in shards:
            self._waiting[shard.model].append(shard)
        self._held: dict[int, tuple[int, Shard]] = {}
        self._outcomes: list[tuple[int, Outcome]] = []
        self._closed = False

    def has_waiting(self, model: str) -> bool:
        return bool(self._waiting[model]) and not self._closed

    def is_over(self, model: str) -> bool:
        with self._lock:
            held = any(shard.model == model for _, shard in self._held.values())
            return self._closed or not (held or self._waiting[model])

    def take(self, model: str, worker: int) -> Shard | None:
        with self._lock:
            if not self.has_waiting(model):
                return None
            shard = self._waiting[model].popleft()
            self._held[shard.number] = worker, shard
            return shard

    def hand_in(self, number: int, outcome: Outcome) -> None:
        with self._lock:
            # A worker that was given up for lost may still hand in what another has been given since.
            if self._held.pop(number, None):
                self._outcomes.append((number, outcome))

    def put_back(self, worker: int) -> None:
        with self._lock:
            for holder, shard in reversed([*self._held.values()]):
                if holder == worker:
                    del self._held[shard.number]
                    self._waiting[shard.model].appendleft(shard)

    def give_up(self, model: str, error: Exception) -> None:
        with self._lock:
            self._outcomes += [(shard.number, error) for shard in self._waiting[model]]
            self._waiting[model].clear()

    def collect(self) -> list[tuple[int, Outcome]]:
        with self._lock:
            outcomes, self._outcomes = self._outcomes, []
            return outcomes

    def close(self) -> None:
        self._closed = True
