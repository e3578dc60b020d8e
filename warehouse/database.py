"""Opening DuckDB files, and quoting for the few statements that take no parameters."""

from pathlib import Path
from typing import Any

import duckdb


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(*names: str) -> str:
    return ".".join('"' + name.replace('"', '""') + '"' for name in names)


def records(result: duckdb.DuckDBPyConnection) -> list[dict[str, Any]]:
    columns = [column[0] for column in result.description]
    return [dict(zip(columns, row, strict=True)) for row in result.fetchall()]


def attach(connection: duckdb.DuckDBPyConnection, path: Path, name: str, *, read_only: bool = False) -> None:
    # The default storage of DuckDB 2 does not open in the 1.x clients that analysts may have.
    options = "read_only" if read_only else "" if path.exists() else "storage_version 'v1.0.0'"
    connection.execute(f"attach {literal(str(path))} as {identifier(name)}" + (f" ({options})" if options else ""))
