"""Splits a file of rows into records. One that is broken does not keep the next from being read."""

import io
import json
import math
from collections.abc import Collection, Iterator
from datetime import date
from pathlib import Path
from typing import Any

from ...warehouse.errors import InputError
from ..limits import NESTING, ROWS, is_too_nested
from .columns import Layout, column_names
from .faults import Fault, Record, check_rows, check_size, repeated
from .tables import separated_rows, sheet_rows

SPREADSHEETS = (".xlsx", ".xlsm", ".xls")
FORMATS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", *SPREADSHEETS)
_TOO_DEEP = Fault(f"nested over the limit of {NESTING} levels")


def read_records(
    file: Path, data: bytes, ending: str, layout: Layout, unique: Collection[str], as_log: bool = False
) -> Iterator[Record]:
    """None of the `unique` columns may stand twice.

    In a log, a table's row that lacks its last cells counts as torn. So does one that was cut inside a character,
    and its bad bytes are kept for it to show.
    """
    unique = [*unique, *filter(None, layout.roles.values())]
    if ending in SPREADSHEETS:
        yield from sheet_rows(file, data, layout, unique)
    elif ending == ".parquet":
        yield from ((place, record_of(row, layout, unique)) for place, row in _parquet(file, data))
    elif data.startswith((b"\xff\xfe", b"\xfe\xff", b"PAR1", b"PK\x03\x04")):
        raise InputError(f"{file}: not UTF-8 text. Save it as UTF-8, or give it the ending of its format.")
    else:
        content = data.decode("utf-8-sig", errors="surrogateescape" if as_log else "strict")
        if ending in (".csv", ".tsv"):
            yield from separated_rows(file, content, "\t,;|" if ending == ".tsv" else ",;\t|", layout, unique, as_log)
        else:
            rows = _json(file, content) if ending == ".json" else _json_lines(file, content)
            yield from ((place, record_of(row, layout, unique)) for place, row in rows)


def ending_of(data: bytes) -> str:
    """The format of what has no name."""
    starts = {b"PAR1": ".parquet", b"PK\x03\x04": ".xlsx", b"{": ".json", b"[": ".json"}
    opening = data[:1000].removeprefix(b"\xef\xbb\xbf").lstrip()
    return next((ending for start, ending in starts.items() if opening.startswith(start)), ".csv")


def record_of(row: object, layout: Layout, unique: Collection[str] = ()) -> dict[str, Any] | Fault:
    if not isinstance(row, dict):
        return row if isinstance(row, Fault) else Fault("expected an object with `id` and `text`")
    if is_too_nested(row):
        return _TOO_DEEP
    fields = dict(zip(column_names(row), map(_plain, row.values()), strict=True))
    return (len(fields) < len(row) and repeated(row, unique)) or layout.arranged(fields)


def _plain(value: Any) -> object:
    """pandas has NaN for an empty cell, and NumPy's arrays for lists."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, float) and math.isnan(value):
        return None
    return value.isoformat() if isinstance(value, date) else value


def _parquet(file: Path, data: bytes) -> Iterator[tuple[str, Any]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    size = number = 0
    try:
        parquet = pq.ParquetFile(pa.BufferReader(data))
        check_rows(file, parquet.metadata.num_rows)
        for batch in parquet.iter_batches(256):
            check_size(file, size := size + batch.nbytes)
            for row in batch.to_pylist(maps_as_pydicts="lossy"):
                yield f"row {(number := number + 1)}", row
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{file}: not a whole Parquet file: {str(error).splitlines()[0]}") from error


def _json_lines(file: Path, content: str) -> Iterator[tuple[str, Any]]:
    if content.count("\n") >= ROWS:
        check_rows(file, sum(not line.isspace() for line in io.StringIO(content, newline=None)))
    for number, line in enumerate(io.StringIO(content, newline=None), 1):
        if line.strip():
            yield _decoded(line.rstrip().removeprefix("\ufeff"), number)


def _json(file: Path, content: str) -> Iterator[tuple[str, Any]]:
    if not content.lstrip().startswith("[") and content.lstrip().partition("\n")[0].rstrip().endswith("}"):
        yield from _json_lines(file, content)
        return
    place, value = _decoded(content, 1)
    if isinstance(value, Fault):
        # The rows that it would have held cannot be told apart, so each line stands for one.
        yield from [(place, value)] * max(content.count("\n"), content.count("{"), 1)
        return
    check_rows(file, len(rows := value if isinstance(value, list) else [value]))
    yield from ((f"row {number}", row) for number, row in enumerate(rows, 1))


def _decoded(text: str, first_line: int) -> tuple[str, Any]:
    try:
        return f"line {first_line}", json.loads(text)
    except json.JSONDecodeError as error:
        return f"line {first_line + error.lineno - 1}", Fault(f"not valid JSON: {error.msg}")
    except RecursionError:
        return f"line {first_line}", _TOO_DEEP
    except ValueError as error:
        return f"line {first_line}", Fault(f"not valid JSON: {error}")
