"""The record: immutable Parquet parts, which any number of processes may add to.

Arrow's datasets import pandas, which takes longer than all of `factspan status`. So they are imported late.
"""

import glob
import hashlib
import json
import os
import uuid
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, is_dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from .database import identifier, literal, records
from .home import Home, written_whole
from .locks import locked
from .schemas import COLUMNS, dataset_of, schema_of

if TYPE_CHECKING:
    import pyarrow as pa
    import pyarrow.dataset as ds

    from .keys import Keys

_NOTE = ".replaces"
_ROWS_PER_GROUP = 32_768


def content_key(*parts: object) -> str:
    """Hash everything that can change a result. Dataclasses count with all their fields."""
    return hashlib.sha256(json.dumps(parts, default=asdict, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Lake:
    home: Home
    _keys: dict[str, Keys] = field(default_factory=dict, init=False, repr=False, compare=False)

    def apart(self) -> Lake:
        """For replies that no item would lead `forget` to. They have a folder of their own, which can be deleted."""
        return Lake(Home.open(self.home.root / "checks"))

    def append(self, table: str, rows: Iterable[object], **shared: object) -> None:
        """Add one part. Rows are dataclasses or mappings, and `shared` gives the columns that they have in common."""
        import pyarrow as pa

        schema = schema_of(table)
        if "created_at" in schema.names:
            shared["created_at"] = datetime.now(UTC)
        if filled := [{**_columns(row), **shared} for row in rows]:
            with locked(self.home, "lake", shared=True):
                _write(self._new_part(table), pa.Table.from_pylist(filled, schema))

    def read(self, table: str, run_ids: Collection[str] | None = None, columns: list[str] | None = None) -> pa.Table:
        """All of a table's rows, or those of some runs."""
        import pyarrow.dataset as ds

        if run_ids is not None and not run_ids:
            return schema_of(table).empty_table().select(columns or [*COLUMNS[table]])
        run, wanted = ds.field("run_id"), None
        if run_ids:
            # The range lets Parquet's statistics rule out other runs' parts.
            wanted = (run >= min(run_ids)) & (run <= max(run_ids)) & run.isin(list(run_ids))
        with self.reading(table) as dataset:
            return dataset.to_table(columns, filter=wanted)

    @contextmanager
    def reading(self, table: str) -> Iterator[ds.Dataset]:
        """The parts that are there now. None is replaced until the block ends."""
        with locked(self.home, "lake", shared=True):
            yield dataset_of(table, self.parts(table))

    def select(self, statement: str, *tables: str, **parameters: object) -> list[dict[str, Any]]:
        """A small result, without Arrow. In the statement, each of the tables is named `lake_TABLE`."""
        with locked(self.home, "lake", shared=True), _reader().cursor() as connection:
            for table in tables:
                columns = ", ".join(f"null as {identifier(name)}" for name in COLUMNS[table])
                view = f"select {columns} where false"
                if parts := self.parts(table):
                    files = ", ".join(literal(glob.escape(part)) for part in parts)
                    view += f" union all by name from read_parquet([{files}], union_by_name=1, hive_partitioning=0)"
                connection.execute(f"create temp view lake_{table} as {view}")
            return records(connection.execute(statement, parameters))

    def rows(self, table: str, run_ids: Collection[str]) -> list[dict[str, Any]]:
        """The few rows that some runs have in a table."""
        statement = f"from lake_{table} where run_id in (select unnest($run_ids))"
        return self.select(statement, table, run_ids=list(run_ids)) if run_ids else []

    def find(self, table: str, keys: Iterable[str]) -> dict[str, dict[str, Any]]:
        """Return the stored rows that have one of these keys."""
        return {row["key"]: row for row in self.look_up(table, keys).to_pylist()}

    def look_up(self, table: str, keys: Iterable[str]) -> pa.Table:
        """Two processes may have computed one key. The first result stands, as in the marts, and so it comes last."""
        import pyarrow.dataset as ds

        from .keys import Keys

        if not (wanted := list(keys)):
            return schema_of(table).empty_table()
        with locked(self.home, "lake", shared=True):
            known = self._keys[table] = self._keys.get(table, Keys()).of(table, self.parts(table))
            found = dataset_of(table, known.parts_with(wanted)).to_table(filter=ds.field("key").isin(wanted))
        return found.sort_by([("created_at", "descending")])

    def parts(self, table: str) -> list[str]:
        folder = self.home.root / "lake" / table
        names = set(os.listdir(folder) if folder.is_dir() else [])  # noqa: PTH208, since paths are slow to make
        for note in [name for name in names if name.endswith(_NOTE) and name.removesuffix(_NOTE) in names]:
            names -= set((folder / note).read_text().split())
        return [f"{folder}/{name}" for name in sorted(names) if name.endswith(".parquet")]

    def replace(self, table: str, parts: Sequence[str], rows: pa.Table) -> None:
        """Put one part in the place of several. The caller holds the publisher's lock, so that no other does the same.

        A note names the old parts first. They stop counting the moment the new one is there, also after a crash.
        """
        new = self._new_part(table)
        note = new.with_name(new.name + _NOTE)
        with written_whole(note) as draft:
            draft.write_text("\n".join(Path(part).name for part in parts))
        with locked(self.home, "lake"):
            _write(new, rows)
            for part in parts:
                Path(part).unlink()
            note.unlink()

    def sweep(self) -> None:
        """Delete what killed writers left: drafts, and parts that were replaced. The caller is as for `replace`."""
        with locked(self.home, "lake"):
            for table in COLUMNS:
                folder, live = self.home.root / "lake" / table, set(self.parts(table))
                for pattern in ("*.parquet", f"*{_NOTE}", ".*.draft"):
                    for file in [file for file in folder.glob(pattern) if str(file) not in live]:
                        file.unlink()

    def _new_part(self, table: str) -> Path:
        return self.home.folder("lake", table) / f"{uuid.uuid4().hex}.parquet"


@dataclass(frozen=True)
class PassingLake(Lake):
    """Keeps nothing about the texts that are checked, so that a service does not add a file with every call."""

    def append(self, table: str, rows: Iterable[object], **shared: object) -> None:
        if table == "embeddings":
            super().append(table, rows, **shared)

    def look_up(self, table: str, keys: Iterable[str]) -> pa.Table:
        return super().look_up(table, keys if table == "embeddings" else ())


@cache
def _reader() -> duckdb.DuckDBPyConnection:
    """Opening one takes longer than a small query. It must not keep what it read, which may be forgotten."""
    return duckdb.connect(config={"enable_external_file_cache": False})


def _write(part: Path, rows: pa.Table) -> None:
    import pyarrow.parquet as pq

    with written_whole(part) as draft:
        pq.write_table(rows, draft, compression="zstd", row_group_size=_ROWS_PER_GROUP)


def _columns(row: object) -> Mapping[str, Any]:
    if is_dataclass(row) and not isinstance(row, type):
        return asdict(row)
    assert isinstance(row, Mapping)
    return row
