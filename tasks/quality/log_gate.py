"""The gate on a date's logs. A failure stops the night."""

from collections import Counter
from dataclasses import replace

import polars as pl

from ..nightly.logs import DayLogs
from .suite import WHOLE_RUN, GateResult, holds, run_suite

_READABLE = 0.99
MOST_GROUPS = 1000


def check_logs(logs: DayLogs) -> list[GateResult]:
    settings = logs.settings
    if logs.error or not logs.row_count:
        detail = str(logs.error or f"no rows of {logs.day} in {settings.pattern(logs.day)}")
        return [
            GateResult("logs", WHOLE_RUN, "logs_can_be_read" if logs.error else "logs_are_found", False, 0, 0, detail)
        ]
    faults = [f"{row.file}, {row.place}: {row.cause}" for row in logs.set_aside]
    rows = pl.DataFrame({"row": faults + [""] * (logs.row_count - len(faults))}).with_columns(whole=pl.col("row") == "")
    results = run_suite("logs", WHOLE_RUN, rows, {"rows_are_readable": holds("whole", _READABLE)})

    sizes = Counter(column for column, _ in {it for row in logs.dataset.origins.values() for it in row.groups.items()})
    named = settings.needed_columns
    problems = [f"no row has a value for `{column}`" for column in named if column not in logs.columns]
    problems += [f"`{name}` has over {MOST_GROUPS:,} values" for name, size in sizes.items() if size > MOST_GROUPS]
    usable = GateResult("logs", WHOLE_RUN, "columns_are_usable", not problems, len(named), len(problems), None)
    return [*results, replace(usable, detail="; ".join(problems) or None)]
