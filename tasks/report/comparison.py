"""Paired tests over some of an experiment's dates taken together."""

from collections.abc import Sequence
from datetime import date

from ... import sql
from ...warehouse.errors import InputError
from ...warehouse.home import FORMAT_VERSION, Home
from ...warehouse.query import Table, connect, run_query
from ...warehouse.statistics import add_functions


def compare(
    home: Home, experiment: str, names: Sequence[str], by: str | None, first: date | None, last: date | None
) -> Table:
    """Of detectors, or of the values of the grouping column `by`. Without dates, the latest date is read."""
    if len(set(names)) == 1:
        raise InputError("Name two or more to compare, or none for all.")
    if first and last and first > last:
        raise InputError(f"The range starts on {first}, after its end on {last}.")
    with connect(home) as connection:
        if connection.table("warehouse_info").select("format_version").fetchall() != [(FORMAT_VERSION,)]:
            raise InputError("An earlier release published the warehouse. Run `factspan rebuild` first.")
        dates = {"experiment": experiment, "first": first, "last": last}
        runs = [run_id for (run_id,) in run_query(connection, sql.read("report/runs_between"), dates).rows]
        if not runs:
            raise InputError(f"No run of {experiment} is published{' for those dates' if first or last else ''}.")
        add_functions(connection)
        parameters = {"runs": runs, "names": list(names)} | ({"column": by.strip().lower()} if by else {})
        table = run_query(connection, sql.read(f"report/{'generator' if by else 'detector'}_comparison"), parameters)
    sides = table.columns.index("name_a")
    unpaired = sorted(set(names) - {name for row in table.rows for name in row[sides : sides + 2]})
    if unpaired or not table.rows:
        what = f"`{unpaired[0]}` has no pairs" if unpaired else "there are no pairs"
        needs = f"`{by}` under `group_by`, and two of its values that share a value of `pair_on`"
        needs = needs if by else "two detectors that passed their gates"
        raise InputError(f"In those runs of {experiment}, {what}. It takes {needs}.")
    return table
