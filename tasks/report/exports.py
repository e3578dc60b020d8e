"""Writes a table or a query's result as CSV, Parquet, Markdown or LaTeX."""

import codecs
import re
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path

import duckdb

from ...warehouse.database import identifier, literal
from ...warehouse.errors import InputError
from ...warehouse.home import Home
from ...warehouse.query import connect
from ..datasets.output_files import check_destination, replacing
from ..spreadsheets import FORMULA, guarded

PRINTED_ROWS = 10_000
_NUMBER = re.compile(r"u?(tiny|small|big|huge)int|u?integer|float|double|decimal")
# An underscore between letters is no emphasis, and most column names have one.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def export_table(home: Home, table: str, out: Path) -> None:
    """`table` is a name or a query, and the ending of `out` picks the format."""
    check_destination(out, [], *_WRITERS)
    with connect(home) as connection, replacing(out) as draft:
        try:
            if (rows := connection.sql(f"from {identifier(table)}" if table.isidentifier() else table)) is None:
                raise InputError("Give a table's name, or a query.")
            _WRITERS[out.suffix.lower()](rows, draft)
        except duckdb.Error as error:
            raise InputError(str(error)) from error


def _as_text(rows: duckdb.DuckDBPyRelation, number: str, text: str) -> duckdb.DuckDBPyRelation:
    """Each column goes through one of two templates. Lists and structures become JSON."""
    cells = []
    for place, kind in enumerate(rows.types, 1):
        cell = f"to_json(#{place})" if kind.id in ("list", "array", "struct", "map") else f"#{place}"
        cell = number.format(cell) if _NUMBER.fullmatch(kind.id) else text.format(f"{cell}::varchar")
        cells.append(f"{cell} as c{place}")
    return rows.project(", ".join(cells))


def _csv(rows: duckdb.DuckDBPyRelation, file: Path) -> None:
    from pyarrow import csv

    guard = f"regexp_replace({{}}, {literal(FORMULA)}, '''\\0')"
    batches, names = _as_text(rows, "{}", guard).to_arrow_reader(10_000), [*map(guarded, rows.columns)]
    with file.open("wb") as stream:
        # Without the mark, Excel does not read it as UTF-8.
        stream.write(codecs.BOM_UTF8)
        csv.write_csv(batches.schema.empty_table().rename_columns(names), stream)
        for batch in batches:
            csv.write_csv(batch, stream, csv.WriteOptions(include_header=False))


def _parquet(rows: duckdb.DuckDBPyRelation, file: Path) -> None:
    """A sum of integers has a type that Parquet lacks, and DuckDB would round it to a float."""
    cells = [
        f"#{place}{'::decimal(38)' * kind.id.endswith('hugeint')} as {identifier(name)}"
        for place, (name, kind) in enumerate(zip(rows.columns, rows.types, strict=True), 1)
    ]
    rows.project(", ".join(cells)).write_parquet(str(file), compression="zstd")


def _printed(rows: duckdb.DuckDBPyRelation, style: str, escape: Callable[[str], str]) -> str:
    from tabulate import tabulate

    if len(found := _as_text(rows, "{}", "{}").limit(PRINTED_ROWS + 1).fetchall()) > PRINTED_ROWS:
        raise InputError(f"Markdown and LaTeX take up to {PRINTED_ROWS:,} rows. Narrow the query, or use CSV.")

    def shown(value: object) -> str:
        if isinstance(value, float | Decimal):
            return f"{value:.3f}" if value == 0 or abs(value) >= 0.001 else f"{value:.1e}"
        return "" if value is None else escape(re.sub(r"[\s\x00-\x1f]+", " ", str(value)))

    sides = ["right" if _NUMBER.fullmatch(kind.id) else "left" for kind in rows.types]
    cells, names = [[*map(shown, row)] for row in found], [*map(shown, rows.columns)]
    return tabulate(cells, names, style, disable_numparse=True, colalign=sides if cells else None) + "\n"


def _markdown(rows: duckdb.DuckDBPyRelation, file: Path) -> None:
    file.write_text(_printed(rows, "pipe", lambda text: _MARKDOWN.sub(r"\\\g<0>", text)), encoding="utf-8")


def _latex(rows: duckdb.DuckDBPyRelation, file: Path) -> None:
    # LaTeX would read a bracket or a star that opens a row as an option of the command before it.
    file.write_text(re.sub(r"(?m)^ (?=[\[*])", " {}", _printed(rows, "latex_booktabs", str)), encoding="utf-8")


_WRITERS: dict[str, Callable[[duckdb.DuckDBPyRelation, Path], None]] = {
    ".csv": _csv,
    ".parquet": _parquet,
    ".md": _markdown,
    ".tex": _latex,
}
