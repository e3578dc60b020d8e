"""Reads the published warehouse."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import duckdb

from .errors import InputError
from .home import Home

# A client that opens the warehouse for writing locks out every reader, so each version has a second copy of its marts.
SPARE_COPY = "spare.duckdb"


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[tuple[Any, ...]]


def query(home: Home, statement: str, parameters: Mapping[str, object] | None = None) -> Table:
    """Run a read-only statement on the current version."""
    with connect(home) as connection:
        return run_query(connection, statement, parameters)


def run_query(connection: duckdb.DuckDBPyConnection, statement: str, parameters: Mapping[str, object] | None) -> Table:
    try:
        result = connection.execute(statement, parameters)
        if result is None:
            raise InputError("The query is empty.")
        return Table([column[0] for column in result.description], result.fetchall())
    except duckdb.Error as error:
        raise InputError(str(error)) from error


def connect(home: Home) -> duckdb.DuckDBPyConnection:
    if not home.warehouse.exists():
        raise InputError(f"Nothing is published in {home.root} yet. Run `factspan run` first.")
    try:
        try:
            return duckdb.connect(home.warehouse.resolve(), read_only=True)
        except duckdb.IOException:
            return duckdb.connect(home.warehouse.resolve().with_name(SPARE_COPY), read_only=True)
    except duckdb.Error as error:
        raise InputError(str(error)) from error
