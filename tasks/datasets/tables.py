"""Splits CSV, TSV and spreadsheets into records."""

import csv
import io
from collections.abc import Collection, Iterator
from datetime import date, time
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from ...warehouse.errors import InputError
from ..limits import FILE_BYTES, ROWS
from .columns import Layout, column_names, nested
from .faults import Fault, Record, check_rows, check_size, repeated

_HEADER_ROWS = 20


def separated_rows(
    file: Path, content: str, separators: str, layout: Layout, unique: Collection[str], whole_rows: bool
) -> Iterator[Record]:
    csv.field_size_limit(FILE_BYTES)
    lines = io.StringIO(content, newline="").readlines()
    skipped, header, separator = _header(file, lines, separators, layout)
    if len(lines) > ROWS:
        check_rows(file, sum(map(any, csv.reader(islice(lines, skipped, None), delimiter=separator))))
    if fault := repeated(header, unique):
        raise InputError(f"{file}, line {skipped}: {fault.cause}")
    padded = any(name.startswith(" ") for name in next(csv.reader([lines[skipped - 1]], delimiter=separator)))
    quoting = csv.QUOTE_NONE if separator == "\t" and not _is_quoted(lines[skipped:]) else csv.QUOTE_MINIMAL
    main = layout.main_column(header) or ""
    while skipped < len(lines):
        # A reader for each row, so that after an open quotation mark the next line is read as a row again.
        rest = map(lines.__getitem__, range(skipped, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=padded, strict=True, quoting=quoting)
        place = f"line {skipped + 1}"
        try:
            cells = next(reader)
        except csv.Error as error:
            yield place, Fault(f"broken quoting: {error}")
            skipped += 1
            continue
        if any(cell.strip() for cell in cells) and not (whole_rows and column_names(cells) == header):
            yield place, _misfit(header, main, cells, separator, whole_rows) or _record(header, cells, layout)
        skipped += reader.line_num


def sheet_rows(file: Path, data: bytes, layout: Layout, unique: Collection[str]) -> Iterator[Record]:
    """Of the one visible sheet that has the wanted column, or of the one that is named."""
    tables = {}
    for name, rows in _sheets(file, data, layout.sheet):
        headers = enumerate(column_names(row) for row in rows[:_HEADER_ROWS])
        if found := next(((place, header) for place, header in headers if layout.main_column(header)), None):
            tables[name] = (*found, rows)
    if len(tables) != 1:
        several = f"{file}: the sheets {', '.join(tables)} could each be meant. Name one as the `sheet`."
        raise InputError(several if tables else _no_header(file, layout))
    [(start, header, rows)] = tables.values()
    if fault := repeated(header, unique):
        raise InputError(f"{file}, row {start + 1}: {fault.cause}")
    for number, row in islice(enumerate(rows, 1), start + 1, None):
        if any(cells := [_cell_text(cell) for cell in row]):
            yield f"row {number}", _record(header, cells, layout)


def _sheets(file: Path, data: bytes, wanted: str | None) -> list[tuple[str, list[list[Any]]]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(b"PK"):
            check_size(file, sum(entry.file_size for entry in ZipFile(io.BytesIO(data)).infolist()))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [it.name for it in book.sheets_metadata if it.visible == SheetVisibleEnum.Visible or wanted]
        if wanted and wanted.lower() not in map(str.lower, names):
            raise InputError(f"{file}: no sheet is named {wanted}. It has {', '.join(names)}.")
        names = [name for name in names if not wanted or name.lower() == wanted.lower()]
        return [(name, _cells(book.get_sheet_by_name(name, load_merged_cells=True))) for name in names]
    except (CalamineError, BadZipFile) as error:
        raise InputError(f"{file}: not a whole spreadsheet: {error}") from error


def _cells(sheet: Any) -> list[list[Any]]:
    """A cell that is merged over several rows, such as one source for several answers, holds for each."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def _cell_text(cell: object) -> str:
    """A spreadsheet turns what looks like a number or a date into one."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat() if isinstance(cell, date | time) else str(cell) if str(cell).strip() else ""


def _header(file: Path, lines: list[str], separators: str, layout: Layout) -> tuple[int, list[str], str]:
    """The first line that has the wanted column under some separator. A title may stand above it."""
    for number, line in enumerate(lines[:_HEADER_ROWS], 1):
        for separator in separators:
            header = column_names(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            if layout.main_column(header):
                return number, header, separator
    raise InputError(_no_header(file, layout))


def _no_header(file: Path, layout: Layout) -> str:
    wanted = layout.roles.get(layout.marks[0]) or layout.marks[0]
    hint = ". If it has another name, give that as `--column text=NAME`, or in an experiment under `columns`."
    return f"{file}: no header with a `{wanted}` column in the first {_HEADER_ROWS} lines" + hint * (wanted == "text")


def _is_quoted(lines: list[str]) -> bool:
    """Spreadsheets quote the cells of a tab-separated file, and most scripts write quotation marks as they are."""
    try:
        list(csv.reader(lines, delimiter="\t", strict=True))
    except csv.Error:
        return False
    return True


def _misfit(header: list[str], main: str, cells: list[str], separator: str, whole_rows: bool) -> Fault | None:
    if any(cell.strip() for cell in cells[len(header) :]):
        return Fault(f"more cells than columns. Quote cells that hold {separator!r}.")
    # In a tab-separated file, a cell with both a line break and a tab is more likely several unquoted rows.
    if separator == "\t" and any("\n" in cell and "\t" in cell for cell in cells):
        return Fault("a quotation mark opens a cell that runs over later rows. Use CSV or JSON.")
    if len(cells) <= header.index(main):
        return Fault(f"the row ends before its `{main}` cell")
    return Fault("fewer cells than columns") if whole_rows and any(header[len(cells) :]) else None


def _record(header: list[str], cells: list[str], layout: Layout) -> dict[str, Any]:
    filled = {name: cell for name, cell in zip(header, cells, strict=False) if cell.strip()}
    record = layout.arranged(dict.fromkeys(header) | filled)
    # A cell holds several passages, or none, as a list.
    passages = nested(record["source"]) if isinstance(record.get("source"), str) else None
    if isinstance(passages, list) and all(isinstance(chunk, str | dict) for chunk in passages):
        record["source"] = passages
    return record
