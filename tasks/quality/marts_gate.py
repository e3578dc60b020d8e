"""The audit of a draft of the warehouse. A failure keeps the run out of it."""

import duckdb
import polars as pl

from ... import sql
from .suite import WHOLE_RUN, GateResult, holds, run_suite, unique


def check_marts(draft: duckdb.DuckDBPyConnection, run_id: str) -> list[GateResult]:
    frame = pl.DataFrame(draft.sql(sql.read("checks/marts"), params={"run_id": run_id}))
    checks = {"scores_are_unique": unique("row")} | {name: holds(name) for name in frame.columns if name != "row"}
    return run_suite("marts", WHOLE_RUN, frame, checks)
