"""Workers on a Ray cluster that the user runs. The flow's own process still writes all that they return."""

import logging
import os
import socket
from functools import partial
from typing import Any, cast

import ray
from prefect.futures import PrefectFuture
from prefect_ray import RayTaskRunner
from prefect_ray.context import remote_options
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from ..tasks.inference.model import Model
from ..warehouse.errors import InputError, RunError
from .board import Board, Shard
from .server import is_private
from .steps import as_task
from .workers import LocalWorkers, work


class _RemoteBoard:
    def __init__(self, actor: Any) -> None:
        self._actor = actor

    def __getattr__(self, method: str) -> Any:
        if method.startswith("_"):
            raise AttributeError(method)
        return lambda *arguments: ray.get(getattr(self._actor, method).remote(*arguments))


class RayWorkers(LocalWorkers):
    """A model behind `engine: openai` is still asked from this machine, which has its key."""

    def __init__(self, address: str) -> None:
        super().__init__()
        self._address = address
        # As the runner's own `address`, "auto" would start a cluster where it finds none.
        options = {"address": address, "log_to_driver": False, "logging_level": logging.ERROR}
        self._cluster: Any = RayTaskRunner(init_kwargs=options)

    def open(self, shards: list[Shard]) -> Board:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        try:
            if self._address != "auto":
                # Ray would try a wrong address for many minutes.
                host, _, port = self._address.rpartition(":")
                socket.create_connection((host, int(port)), timeout=10).close()
            self.enter_context(self._cluster)
        except (OSError, ValueError, OverflowError) as error:
            raise InputError(
                f"FACTSPAN_RAY_ADDRESS={self._address}: no Ray cluster can be joined there ({error}). "
                "Run factspan on one of the cluster's machines, with `auto` or the head's HOST:PORT."
            ) from error
        self._nodes = [node for node in ray.nodes() if node["Alive"]]
        if is_private() and any(node["NodeManagerHostname"] != socket.gethostname() for node in self._nodes):
            raise InputError("The cluster has other machines, so set PREFECT_API_URL to a server that all can reach.")
        self.enter_context(self._threads)
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        actor = ray.remote(Board).options(num_cpus=0, scheduling_strategy=here).remote(shards)
        return cast(Board, _RemoteBoard(actor))

    def prepare(self, model: Model) -> int:
        if model.settings.engine == "openai":
            return super().prepare(model)
        name, count = self._need(model)
        if not (room := sum(int(node["Resources"].get(name, 0) // count) for node in self._nodes)):
            raise RunError(f"No machine of the Ray cluster has the {count} {name} that {model.name} needs.")
        return room

    def submit(self, model: Model, board: Board, worker: int) -> PrefectFuture[None]:
        if model.settings.engine == "openai":
            return super().submit(model, board, worker)
        name, count = self._need(model)
        # The flow hands out a lost worker's shards itself. A process that ends is sure to have freed its GPU.
        with remote_options(**{f"num_{name.lower()}s": count}, max_retries=0, max_calls=1):
            return self._cluster.submit(as_task(f"serve {model.name}", partial(work, model, board, worker)), {})

    def is_loss(self, error: Exception) -> bool:
        return isinstance(error, RayError)

    def _need(self, model: Model) -> tuple[str, int]:
        """A model's GPUs, or in a cluster with none, all the cores of its smallest machine."""
        if any(node["Resources"].get("GPU") for node in self._nodes):
            return "GPU", model.settings.gpus
        return "CPU", min(filter(None, (int(node["Resources"].get("CPU", 0)) for node in self._nodes)), default=1)
