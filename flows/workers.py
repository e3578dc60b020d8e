"""A worker holds one copy of a model, and works off that model's shards. These run on the flow's own machine."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from contextvars import copy_context
from functools import partial
from typing import Any

from prefect.futures import PrefectFuture
from prefect.task_runners import ThreadPoolTaskRunner

from ..tasks.inference import engines
from ..tasks.inference.gpus import GpuPool, visible_gpus
from ..tasks.inference.model import Model
from ..tasks.inference.requests import ServerError
from ..warehouse.errors import InputError, RunError
from .board import Board, Shard
from .steps import as_task, step


def work(model: Model, board: Board, worker: int, gpus: Sequence[str] = ()) -> None:
    if not board.has_waiting(model.name):
        return
    with ExitStack() as stack:
        opening = engines.open_engine(model, gpus, partial(board.is_over, model.name))
        engine = step(f"start {model.name}", stack.enter_context, opening)

        def lane() -> None:
            while not engine.failure and (shard := board.take(model.name, worker)):
                try:
                    board.hand_in(shard.number, step(f"generate {shard.cell}", engine.complete, shard.requests))
                except Exception as error:
                    board.hand_in(shard.number, error)

        with ThreadPoolExecutor(engine.lanes) as threads:
            for running in [threads.submit(copy_context().run, lane) for _ in range(engine.lanes)]:
                running.result()
        if engine.failure:
            raise ServerError(
                f"{engine.failure}\nThe finished replies are stored, and the same command goes on from them."
            )


class LocalWorkers(ExitStack):
    """Leaving the block waits for the workers, which stop soon after their board is closed."""

    def __init__(self) -> None:
        super().__init__()
        self._gpus = GpuPool(visible_gpus())
        # A worker that waits for a GPU holds its thread.
        self._threads = ThreadPoolTaskRunner[Any](max_workers=1000)

    def open(self, shards: list[Shard]) -> Board:
        self.enter_context(self._threads)
        return Board(shards)

    def prepare(self, model: Model) -> int:
        """Get ready for a model, and say how many copies of it can work at once."""
        engines.require_engine(model)
        if model.settings.engine != "openai":
            # Here Ctrl-C reaches the download, and no GPU waits for it. The worker reports one that fails.
            with suppress(RunError):
                step(f"fetch {model.name}", model.checkpoint.folder)
        if model.settings.engine != "vllm" or not self._gpus.ids:
            return 1
        if model.settings.gpus > len(self._gpus.ids):
            raise InputError(
                f"{model.name} wants {model.settings.gpus} GPUs, and this machine has {len(self._gpus.ids)}."
            )
        return len(self._gpus.ids) // model.settings.gpus

    def submit(self, model: Model, board: Board, worker: int) -> PrefectFuture[None]:
        # The embedded engine has the machine to itself, since two in one process would take turns anyway.
        turn = self._gpus.book({"openai": 0, "vllm": model.settings.gpus, "embedded": None}[model.settings.engine])

        def work_in_turn() -> None:
            with turn as gpus:
                work(model, board, worker, gpus)

        return self._threads.submit(as_task(f"serve {model.name}", work_in_turn), {})

    def is_loss(self, error: Exception) -> bool:
        """Whether a worker died through no fault of its model."""
        return False
