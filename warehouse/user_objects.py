"""Copies what a user made in one version of the warehouse into the next."""

from collections.abc import Sequence

import duckdb

from .. import sql
from .database import identifier


def carry_user_objects(connection: duckdb.DuckDBPyConnection, source: str, target: str, ours: Sequence[str]) -> None:
    """Copy all but the tables named in `ours` between two attached databases, wholly or not at all.

    Definitions pass through a scratch database, so that DuckDB itself keeps constraints, indexes, macros and comments.
    A table or view whose name is taken gets the source's name as a suffix.
    """
    connection.execute("attach or replace ':memory:' as scratch")
    connection.execute(f"copy from database {identifier(source)} to scratch (schema)")
    for table in ours:
        connection.execute(f"drop table if exists {identifier('scratch', 'main', table)}")

    def relations(database: str) -> list[tuple[str, str, str, list[str]]]:
        return connection.execute(sql.read("relations"), {"database": database}).fetchall()

    taken = {(schema.lower(), name.lower()) for schema, name, _, _ in relations(target)}
    inserts = []
    for schema, name, kind, columns in relations("scratch"):
        new_name = f"{name}_{source}" if (schema.lower(), name.lower()) in taken else name
        if new_name != name:
            connection.execute(f"alter {kind} {identifier('scratch', schema, name)} rename to {identifier(new_name)}")
        if kind == "table":
            stored = ", ".join(map(identifier, columns))
            inserts.append(
                f"insert into {identifier(target, schema, new_name)} ({stored}) "
                f"select {stored} from {identifier(source, schema, name)}"
            )

    connection.begin()
    try:
        connection.execute(f"copy from database scratch to {identifier(target)} (schema)")
        for insert in inserts:
            connection.execute(insert)
    except duckdb.Error:
        connection.rollback()
        raise
    connection.commit()
