"""Gets the replies that a run lacks: a task for each copy of a model, and within it one for each shard."""

import os
import time
from collections import Counter, deque
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import count

from prefect.futures import PrefectFuture

from ..tasks.detectors.prompted import Job
from ..tasks.inference import completions
from ..tasks.inference.model import Model
from ..tasks.inference.requests import Completion, ServerError
from ..tasks.progress import progress
from ..warehouse.errors import InputError, RunError
from ..warehouse.lake import Lake
from .board import Board, Shard
from .workers import LocalWorkers

_POLL_SECONDS = 0.1
_MOST_LOSSES = 3


@dataclass(frozen=True)
class Answered:
    job: Job
    replies: dict[str, Completion]
    computed_count: int
    error: Exception | None


def fan_out(jobs: Sequence[Job], lake: Lake) -> Generator[Answered]:
    """Yield each job as soon as it has its replies. Closing this stops the workers, and stores what they have."""
    ledger = _Ledger(jobs, lake)
    yield from ledger.answered()
    if not ledger.shards:
        return
    with _workers() as workers, progress("Asking", sum(ledger.computed.values()), "replies") as bar:
        board = workers.open(ledger.shards)
        crew = _Crew(workers, board)
        try:
            crew.start(ledger.models, Counter(shard.model for shard in ledger.shards))
            while ledger.jobs:
                time.sleep(_POLL_SECONDS)
                bar.update(ledger.enter(board))
                crew.check()
                yield from ledger.answered()
        finally:
            board.close()
            ledger.enter(board)
            crew.wait()
            ledger.enter(board)


def _workers() -> LocalWorkers:
    if not (address := os.environ.get("FACTSPAN_RAY_ADDRESS")):
        return LocalWorkers()
    try:
        from .ray_workers import RayWorkers
    except ModuleNotFoundError as error:
        raise InputError(
            "FACTSPAN_RAY_ADDRESS is set, and Ray is not installed. Install factspan's `ray` extra."
        ) from error
    return RayWorkers(address)


class _Ledger:
    """What each job still waits for. A request that two jobs share is sent once."""

    def __init__(self, jobs: Sequence[Job], lake: Lake) -> None:
        self._lake, self.models = lake, {job.cell.model.name: job.cell.model for job in jobs}
        self._replies = completions.stored(lake, (request for job in jobs for request in job.requests))
        self._errors: dict[str, Exception] = {}
        self.jobs = [(job, {request.key for request in job.requests} - self._replies.keys()) for job in jobs]
        self.shards: list[Shard] = []
        self.computed: dict[int, int] = {}
        # A remote model has a revision for each date.
        self._asked: list[Model] = []
        planned = set(self._replies)
        for job in jobs:
            missing = {request.key: request for request in job.requests if request.key not in planned}
            planned.update(missing)
            self.computed[id(job)] = len(missing)
            for requests in completions.shards(job.cell.model, missing.values()):
                self.shards.append(Shard(len(self.shards), job.cell.model.name, job.cell.name, requests))
                self._asked.append(job.cell.model)

    def enter(self, board: Board) -> int:
        """Store what has been handed in, and say how many requests that settles."""
        settled: set[str] = set()
        for number, outcome in board.collect():
            shard = self.shards[number]
            if isinstance(outcome, Exception):
                self._errors |= (new := {request.key: outcome for request in shard.requests})
            else:
                self._replies |= (new := completions.store(self._lake, self._asked[number], shard.requests, outcome))
            settled.update(new)
        for _, wanted in self.jobs if settled else ():
            wanted -= settled
        return len(settled)

    def answered(self) -> list[Answered]:
        done = [job for job, wanted in self.jobs if not wanted]
        self.jobs = [(job, wanted) for job, wanted in self.jobs if wanted]
        errors = (next((self._errors[it.key] for it in job.requests if it.key in self._errors), None) for job in done)
        return [
            Answered(job, self._replies, self.computed[id(job)], error) for job, error in zip(done, errors, strict=True)
        ]


class _Crew:
    def __init__(self, workers: LocalWorkers, board: Board) -> None:
        self._workers, self._board, self._numbers = workers, board, count()
        self._running: dict[int, tuple[Model, PrefectFuture[None]]] = {}
        self._ended: deque[int] = deque()
        self._losses: Counter[str] = Counter()

    def start(self, models: dict[str, Model], shard_counts: Counter[str]) -> None:
        """Every model gets a turn before any gets a second copy, which then takes a GPU that would stand idle."""
        copies = {name: min(self._workers.prepare(models[name]), shards) for name, shards in shard_counts.items()}
        for copy in range(max(copies.values())):
            for name in copies:
                if copy < copies[name]:
                    self._submit(models[name])

    def check(self) -> None:
        """A server that fails stops the run. A model that cannot be loaded costs only its own cells."""
        while self._ended:
            model, future = self._running.pop(worker := self._ended.popleft())
            try:
                future.result()
            except InputError, ServerError:
                raise
            except Exception as error:
                self._replace(worker, model, error)

    def wait(self) -> None:
        """Workers that have not started yet may be queued behind other users of a cluster."""
        deadline = time.monotonic() + 60
        for _, future in self._running.values():
            future.wait(max(deadline - time.monotonic(), 0))

    def _submit(self, model: Model) -> None:
        worker = next(self._numbers)
        future = self._workers.submit(model, self._board, worker)
        self._running[worker] = model, future
        future.add_done_callback(lambda _: self._ended.append(worker))

    def _replace(self, worker: int, model: Model, error: Exception) -> None:
        self._board.put_back(worker)
        if not self._workers.is_loss(error):
            self._board.give_up(model.name, error)
        elif self._losses[model.name] == _MOST_LOSSES:
            self._board.give_up(model.name, RunError(f"{model.name} lost too many workers. The last: {error}"))
        else:
            self._losses[model.name] += 1
            self._submit(model)
