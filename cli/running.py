"""The commands that run flows. Each refuses bad input before a server is started."""

import os
import secrets
import time
from argparse import Namespace, _SubParsersAction
from collections.abc import Callable
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from ..flows.catalog import BUILT_IN, read_experiment
from ..warehouse.errors import InputError
from ..warehouse.home import Home
from . import arguments, printing, results

if TYPE_CHECKING:
    from ..tasks.report.summary import Summary, Sweep

_EXPERIMENT = f"a YAML file, or one of: {', '.join(BUILT_IN)}"


def add_commands(jobs: _SubParsersAction) -> None:
    run = jobs.add_parser("run", help="run an experiment and publish its scores")
    run.add_argument("experiment", nargs="?", default="sample", help=_EXPERIMENT)
    run.add_argument("--date", type=arguments.day, help="the date to run (default: yesterday)")
    data = run.add_mutually_exclusive_group()
    data.add_argument(
        "--data",
        type=Path,
        metavar="FILE",
        help="fused claims, pairs, Mu-SHROOM rows or texts, in place of the experiment's",
    )
    data.add_argument("--fever", type=Path, metavar="FILE", help="a FEVER file, in place of the experiment's")
    run.add_argument("--snapshot", metavar="ID", help="read this snapshot of the corpus, and load nothing into it")
    run.add_argument("--dry-run", action="store_true", help="print what would be sent to each model, and load none")
    run.set_defaults(command=_run)

    backfill = jobs.add_parser("backfill", help="fill what is missing for a range of dates")
    backfill.add_argument("experiment", help=_EXPERIMENT)
    arguments.add_range(backfill, required=True)
    backfill.set_defaults(command=_backfill)

    schedule = jobs.add_parser("schedule", help="run an experiment every night, until this command is stopped")
    schedule.add_argument("experiment", nargs="?", default="nightly", help=_EXPERIMENT)
    schedule.add_argument("--port", type=int, default=4200, help="of Prefect's UI on 127.0.0.1 (default: 4200)")
    schedule.set_defaults(command=_schedule)


def _run(options: Namespace) -> None:
    from ..tasks.nightly.due import check_date
    from ..tasks.plan import Plan
    from ..warehouse.lake import Lake

    lake = Lake(Home.open())
    experiment = read_experiment(options.experiment, options.data, options.fever, options.snapshot)
    day = options.date or experiment.day_before(datetime.now(UTC))
    check_date(experiment, day, lake)
    if options.dry_run:
        from ..tasks.report.forecast import forecast

        results.print_forecast(forecast(experiment, lake, day))
        return
    data = Plan.make(experiment, lake.home, day).data
    what = f"on {data.size:,} texts" if data and not experiment.nightly else f"for {day}"
    printing.note(f"Running {experiment.name} {what}, in {lake.home.root}")

    def flow() -> Summary:
        from ..flows.main import run_experiment

        return run_experiment(options.experiment, day, options.data, options.fever, options.snapshot)

    _show(lake.home, flow)


def _backfill(options: Namespace) -> None:
    from ..tasks.nightly.due import checked_range
    from ..tasks.plan import Plan

    home, experiment = Home.open(), read_experiment(options.experiment)
    checked_range(options.first, options.last)
    Plan.make(experiment, home, options.first)
    printing.note(f"Filling {experiment.name} from {options.first} to {options.last}, in {home.root}")

    def flow() -> Sweep:
        from ..flows.main import backfill

        return backfill(options.experiment, options.first, options.last)

    _show(home, flow)


def _show(home: Home, flow: Callable[[], Summary | Sweep]) -> None:
    from ..flows.server import prefect_server
    from ..tasks.report.summary import ResultError

    started = time.time()
    try:
        with prefect_server(home, meanwhile=lambda: import_module("factspan.flows.main")):
            found = flow()
    except ResultError as error:
        results.print_results(error.results)
        raise
    else:
        results.print_results(found)
    finally:
        if home.report.exists() and home.report.stat().st_mtime > started:
            printing.note(f"\nThe report is in {home.report}")


def _schedule(options: Namespace) -> None:
    from ..flows.server import Lasting, prefect_server
    from ..tasks.plan import Plan

    home, settings = Home.open(), read_experiment(options.experiment)
    if not settings.nightly:
        raise InputError(f"{options.experiment} has no `nightly` section, so every night would be the same.")
    Plan.make(settings, home, settings.day_before(datetime.now(UTC)))
    given = os.environ.get("PREFECT_API_AUTH_STRING")
    lasting = Lasting(options.port, given or f"factspan:{secrets.token_urlsafe(12)}")
    experiment = options.experiment if options.experiment in BUILT_IN else str(Path(options.experiment).absolute())
    with prefect_server(home, lasting) as own_address:
        from ..flows import scheduling

        runner = scheduling.deploy(experiment, settings, home)
        if own_address:
            printing.note(f"Prefect's UI is at {own_address}" + ("" if given else f", password {lasting.password}"))
        printing.note(
            f"{settings.name} runs daily at {settings.nightly.hour:02d}:00 {settings.nightly.timezone}, and now if "
            f"the last night is missing. `{printing.command()} status` shows how it goes. Ctrl-C stops it."
        )
        scheduling.serve(runner)
