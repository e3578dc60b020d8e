"""The commands that read and keep up the store."""

import logging
import sys
from argparse import Namespace, _SubParsersAction
from dataclasses import asdict

from .. import api
from ..tasks.nightly.calendar import date_ranges
from ..warehouse.errors import RunError
from ..warehouse.home import Home
from . import arguments, printing, results

log = logging.getLogger(__name__)

_EXPERIMENT = "an experiment's name or file"


def add_commands(jobs: _SubParsersAction) -> None:
    status = jobs.add_parser("status", help="show the last runs and what went wrong; exit 1 if a night is overdue")
    status.add_argument("experiment", nargs="?", help=f"{_EXPERIMENT} (default: all)")
    status.add_argument("--format", choices=["table", "json"], default="table")
    status.set_defaults(command=_status)

    compare = jobs.add_parser("compare", help="test whether detectors, or your generators, differ")
    compare.add_argument("experiment", help=_EXPERIMENT)
    compare.add_argument("names", nargs="*", help="the detectors, or values of --by, to compare (default: all)")
    compare.add_argument("--by", metavar="COLUMN", help="compare the values of this log column, such as model")
    arguments.add_range(compare, required=False)
    compare.add_argument("--format", choices=printing.FORMATS, default="table")
    compare.set_defaults(command=_compare)

    jobs.add_parser("dictionary", help="describe every table and column").set_defaults(command=_dictionary)
    jobs.add_parser("compact", help="merge the lake's small parts").set_defaults(command=_compact)
    jobs.add_parser("rebuild", help="build the warehouse afresh from the lake").set_defaults(command=_rebuild)

    forget = jobs.add_parser("forget", help="delete items or early dates for good")
    forget.add_argument("ids", nargs="*", metavar="ID", help="the items to delete")
    forget.add_argument("--date", type=arguments.day, help="only on this date (default: on every date so far)")
    forget.add_argument("--before", type=arguments.day, metavar="DATE", help="delete all that is filed before it")
    forget.add_argument("--experiment", help=f"{_EXPERIMENT} (default: all)")
    forget.add_argument("--dry-run", action="store_true", help="say what would be deleted")
    forget.set_defaults(command=_forget)


def _status(options: Namespace) -> None:
    status = api.status(options.experiment)
    if options.format == "json":
        printing.print_json(asdict(status))
    else:
        results.print_status(status)
    sys.stdout.flush()
    if late := [f"{it.experiment} for {it.due_night}" for it in status.schedules if it.is_overdue]:
        raise RunError(f"Overdue: {', '.join(late)}.")


def _compare(options: Namespace) -> None:
    dates = {"first_date": options.first, "last_date": options.last}
    table = api.compare(options.experiment, options.names, by=options.by, **dates)
    if options.format == "table":
        results.print_comparison(table)
    else:
        printing.print_table(table, options.format)


def _dictionary(_: Namespace) -> None:
    from ..tasks.report.dictionary import data_dictionary

    print(data_dictionary(Home.open()), end="")


def _compact(_: Namespace) -> None:
    before, after = api.compact()
    printing.note(f"The lake had {before:,} parts, and has {after:,}.")


def _rebuild(_: Namespace) -> None:
    api.rebuild()
    printing.note(f"Published {Home.open().warehouse}")


def _forget(options: Namespace) -> None:
    scope = {"before": options.before, "experiment": options.experiment, "run_date": options.date}
    done = api.forget(options.ids, dry_run=options.dry_run, **scope)
    if done.unknown_ids:
        later = "" if options.dry_run else " No run will store it for those dates."
        log.warning("No stored item has the id %s.%s", ", ".join(done.unknown_ids), later)
    for experiment, dates in sorted(done.dates.items()):
        printing.note(f"{'Would forget' if options.dry_run else 'Forgot'} in {experiment}: {date_ranges(dates)}")
    if options.before:
        who = f"{options.experiment} can no longer" if options.experiment else "no experiment, even a new one, can"
        printing.note(
            f"{'After that' if options.dry_run else 'From now on'}, {who} run a date before {options.before}."
        )
