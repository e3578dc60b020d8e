"""A corpus's DuckDB file.

DuckDB admits one writer or many readers, so the file is held only for one short step at a time.
"""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import duckdb
import polars as pl
from filelock import FileLock
from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from ... import sql
from ...warehouse.database import attach
from ...warehouse.errors import InputError, RunError
from .readers.pages import Draft, Page

FILE_NAME = "corpus.duckdb"
_MEMORY_LIMIT = "1200MB"
_CLIENT_SECONDS = 20


@dataclass(frozen=True)
class Version:
    number: int
    snapshot: str
    page_count: int
    passage_count: int


class Store:
    def __init__(self, folder: Path, is_changing: bool = False) -> None:
        self.folder = folder
        # Processes cannot share spill files. Changes come one at a time, so each reuses what a killed one left.
        spill = folder / ("spill" if is_changing else f"spill-{uuid.uuid4().hex}")
        # Each thread needs memory of its own, so on many cores the limit would be too low.
        config = {"temp_directory": str(spill), "memory_limit": _MEMORY_LIMIT, "threads": "2"}
        self.connection = duckdb.connect(config={**config})
        self.connection.execute("set enable_progress_bar = false")
        self.connection.execute("create temp table incoming (arrival bigint, path integer, key varchar)")
        self._arrival_count, self.is_open = 0, True

    def __enter__(self) -> Self:
        try:
            self._upgrade()
        except BaseException:
            self._close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def _close(self) -> None:
        self.connection.close()
        self.is_open = False

    @contextmanager
    def held(self, *, write: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
        """factspan's own processes queue at the lock. Another client is given some time to let go."""
        file, waits = self.folder / FILE_NAME, retry_if_exception_type(duckdb.IOException)
        with FileLock(self.folder / "database.lock"):
            try:
                patiently = Retrying(
                    stop=stop_after_delay(_CLIENT_SECONDS), wait=wait_fixed(0.5), retry=waits, reraise=True
                )
                patiently(attach, self.connection, file, "corpus", read_only=not write)
            except duckdb.IOException as error:
                self._close()
                raise InputError(f"{file} cannot be opened. Close any client that holds it. {error}") from error
            try:
                self.connection.execute("use corpus")
                yield self.connection
                self.connection.execute("use memory; detach corpus")
            except (duckdb.IOException, duckdb.TransactionException, duckdb.OutOfMemoryException) as error:
                self._close()
                raise RunError(f"{file}: {str(error).splitlines()[0]}") from error
            except BaseException:
                self._close()
                raise

    def fetch(self, statement: str, parameters: object = None) -> list[Any]:
        with self.held() as connection:
            return connection.execute(statement, parameters).fetchall()

    def write(self, *statements: str) -> None:
        with self.held(write=True) as connection:
            _all_or_none(connection, statements)

    def versions(self) -> list[Version]:
        rows = self.fetch("select number, snapshot, page_count, passage_count from snapshots order by number")
        return [Version(*row) for row in rows]

    def arrive(self, drafts: Sequence[Draft], path: int) -> list[Draft]:
        """Notes that a load holds these drafts, and returns those that must be parsed and stored."""
        keys = pl.DataFrame({"key": [draft.key for draft in drafts]}, {"key": pl.String})
        self.connection.register("batch_keys", keys.with_row_index("arrival", self._arrival_count).to_arrow())
        self.connection.execute("insert into incoming select arrival, ?, key from batch_keys", [path])
        self._arrival_count += len(drafts)
        unstored = {key for (key,) in self.fetch(sql.read("corpus/unstored"))}
        return list({draft.key: draft for draft in drafts if draft.key in unstored}.values())

    def keep(self, drafts: Sequence[Draft], pages: Sequence[Page]) -> None:
        """Stores pages. No snapshot holds them yet."""
        [(last,)] = self.fetch("select coalesce(max(copy), 0) from history.copies")
        copies, passages = [], []
        for copy, (draft, page) in enumerate(zip(drafts, pages, strict=True), last + 1):
            digest = page.digest()
            identity = (copy, draft.key, digest, page.lang, page.name, page.title, page.revision or digest)
            copies.append((*identity, draft.source, page.redirect_to, page.is_numbered, len(page.passages)))
            passages += [(copy, *passage) for passage in page.passages]
        tables = {"history.copies": copies, "history.passages": passages}
        frames = {
            name: pl.DataFrame(rows, orient="row", infer_schema_length=None) for name, rows in tables.items() if rows
        }
        with self.held(write=True) as connection:
            connection.begin()
            for name, frame in frames.items():
                connection.from_arrow(frame.to_arrow()).insert_into(name)
            connection.commit()

    def paths_with_text(self) -> set[int]:
        filled = "select key from history.copies where passage_count > 0 or redirect_to is not null"
        return {path for (path,) in self.fetch(f"select distinct path from incoming semi join ({filled}) using (key)")}

    def accept_arrivals(self, is_cut_off: bool = False) -> None:
        """Makes a snapshot with the pages that arrived, if any is new or changed."""
        if is_cut_off:
            self.fetch(sql.read("corpus/cut_off"))
        self.fetch(sql.read("corpus/changes"))
        self._apply()

    def remove(self, wanted: Sequence[Mapping[str, str | None]], lang: str | None) -> list[str]:
        """Each row has a `title` and a `name`, or a `source`. If some match nothing, it only returns those."""
        columns = {"title": pl.String, "name": pl.String, "source": pl.String}
        self.connection.register("wanted", pl.DataFrame(wanted, columns).to_arrow())
        self.connection.execute("set variable lang = ?::varchar", [lang])
        if not (unknown := [given for (given,) in self.fetch(sql.read("corpus/removals"))]):
            self._apply()
        return unknown

    def _apply(self) -> None:
        [(moves, changes)] = self.fetch("select exists (from moving), exists (from joining) or exists (from leaving)")
        steps = [*(["move"] if moves else []), *(["apply", "snapshot"] if changes else [])]
        if steps:
            self.write(*(sql.read(f"corpus/{step}") for step in steps))

    def _upgrade(self) -> None:
        tables = "select table_name from duckdb_tables() where database_name = 'corpus' and schema_name = 'main'"
        if (self.folder / FILE_NAME).exists() and ("snapshots",) in self.fetch(tables):
            return
        with self.held(write=True) as connection:
            found = {name for (name,) in connection.execute(tables).fetchall()}
            steps = [] if "snapshots" in found else [sql.read("corpus/schema")]
            if {"pages", "passages"} <= found:
                renames = [f"alter table {name} rename to format_1_{name}" for name in ("pages", "passages")]
                steps = [*renames, *steps, sql.read("corpus/from_format_1"), sql.read("corpus/snapshot")]
            _all_or_none(connection, steps)


def _all_or_none(connection: duckdb.DuckDBPyConnection, statements: Sequence[str]) -> None:
    connection.execute(";\n".join(["begin", *statements, "commit"]))
