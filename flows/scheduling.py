"""Serves an experiment's deployments from this process, with no work pool or worker."""

import asyncio
from datetime import UTC, datetime

from prefect import get_client
from prefect.deployments.runner import EntrypointType
from prefect.runner import Runner
from prefect.schedules import Cron

from ..tasks.experiment import Experiment
from ..warehouse.home import Home
from ..warehouse.lake import Lake
from ..warehouse.runs import current_runs
from .main import backfill, refresh_corpus, run_experiment

_RETRIES = 2


def deploy(experiment: str, settings: Experiment, home: Home) -> Runner:
    """Register the deployments, and queue the last night if it has not been published. The runner is yet to start."""
    assert settings.nightly
    runner, name = Runner(name="factspan"), "".join(it if it.isalnum() else "-" for it in settings.name)
    every_night = Cron(f"0 {settings.nightly.hour} * * *", timezone=str(settings.nightly.timezone))
    ids = [
        runner.add_flow(
            flow,  # pyright: ignore
            name=name,
            schedule=every_night if flow is run_experiment else None,
            parameters={"experiment": experiment, "retries": _RETRIES},
            concurrency_limit=1,
            paused=False,
            entrypoint_type=EntrypointType.MODULE_PATH,
        )
        for flow in (run_experiment, backfill, refresh_corpus)
    ]
    if settings.day_before(datetime.now(UTC)) not in current_runs(Lake(home), settings.name):
        with get_client(sync_client=True) as client:
            client.create_flow_run_from_deployment(ids[0])  # pyright: ignore
    return runner


def serve(runner: Runner) -> None:
    asyncio.run(runner.start())
