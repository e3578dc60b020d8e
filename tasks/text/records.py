"""Renders JSON and delimited tables as one line for each record, with its keys or header."""

import ast
import csv
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from ..limits import is_too_nested

# A record that is longer than this is split into its own fields and its nested records.
MAX_NESTED_RECORD_CHARACTERS = 500
# Labels and headers are repeated in each record, so these limits keep the output linear in the input.
MAX_LABEL_CHARACTERS = 120
MAX_HEADER_CHARACTERS = 60
_JSON_START = re.compile(r'\{\s*"|\[\s*[{["]')
# Numbers keep their spelling, such as 280.10.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
_IDENTIFIER_KEY = re.compile(r"(?:^|_)(?i:id|name|title)$|Id$")
_NUMBER_CELL = re.compile(r"[-+$€£]?\d[\d.,]*%?")
_RULE_CELL = re.compile(r":?-+:?")
_PIPE = re.compile(r"(?<!\\)\|")


def split_json_values(text: str) -> Iterator[str | list[str]]:
    """Yield the text between the JSON values of `text` as strings, and each value as a list of record lines."""
    if text.lstrip().startswith(("{'", "[{'")):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            text = json.dumps(ast.literal_eval(text.strip()), ensure_ascii=False)
    copied_end = search_start = 0
    while match := _JSON_START.search(text, search_start):
        try:
            value, search_start = _decode_value(text, match.start())
        except json.JSONDecodeError:
            # A truncated list still has complete records.
            search_start = match.start() + 1
            continue
        except RecursionError:
            break
        if _stands_alone(text, match.start(), search_start) and not is_too_nested(value):
            yield text[copied_end : match.start()]
            yield list(_render_records(value, ""))
            copied_end = search_start
    yield text[copied_end:]


def _decode_value(text: str, start: int) -> tuple[object, int]:
    """Decode from slices that double, since an error takes time in proportion to its offset in the decoded string."""
    length = 1024
    while True:
        try:
            value, end = _DECODER.raw_decode(text[start : start + length])
            return value, start + end
        except json.JSONDecodeError as error:
            is_cut_by_slice = error.pos > length - 20 or error.msg.startswith("Unterminated")
            if start + length >= len(text) or not is_cut_by_slice:
                raise
            length *= 2


def _stands_alone(text: str, start: int, end: int) -> bool:
    """A short value inside a sentence stays in that sentence."""
    return end - start > MAX_NESTED_RECORD_CHARACTERS or text[end : end + 40].lstrip(" \t,")[:1] in "\r\n{["


def _render_records(value: object, label: str) -> Iterator[str]:
    prefix = f"{label} - " if label else ""
    if isinstance(value, list) and any(isinstance(entry, dict | list) for entry in value):
        for entry in value:
            yield from _render_records(entry, label)
    elif len(inline := _render_inline(value, is_nested=False)) <= MAX_NESTED_RECORD_CHARACTERS:
        yield prefix + inline
    elif isinstance(value, dict):
        value = _join_columns(value)
        fields = {key: entry for key, entry in value.items() if not isinstance(entry, dict | list)}
        if fields:
            yield prefix + _render_inline(fields, is_nested=False)
        # An id, a name or else the first field tells this record's children from those of its siblings.
        identifiers = [entry for key, entry in fields.items() if _IDENTIFIER_KEY.search(key)] or [*fields.values(), ""]
        identifier = _render_inline(identifiers[0])[:40]
        for key, entry in value.items():
            if key not in fields:
                yield from _render_records(
                    entry, " ".join(f"{label} {identifier} {key}".split())[-MAX_LABEL_CHARACTERS:]
                )
    else:
        yield from (prefix + _render_inline(entry) for entry in (value if isinstance(value, list) else [value]))


def _join_columns(record: dict[str, Any]) -> dict[str, Any]:
    """Give each row of `{"columns": [...], "rows": [[...]]}` its keys, whatever the list of rows is called."""
    columns, joined = record.get("columns"), dict(record)
    if isinstance(columns, list) and all(isinstance(name, str) for name in columns) and len({*columns}) == len(columns):
        names = [name[:MAX_LABEL_CHARACTERS] for name in columns]
        for key, rows in record.items():
            if isinstance(rows, list) and all(isinstance(row, list) and len(row) == len(names) for row in rows):
                joined[key] = [dict(zip(names, row, strict=True)) for row in rows]
    return joined


def _render_inline(value: object, is_nested: bool = True) -> str:
    if isinstance(value, dict):
        fields = "; ".join(f"{key}: {_render_inline(entry)}" for key, entry in value.items())
        return f"({fields})" if is_nested or not value else fields
    if isinstance(value, list):
        return ", ".join(map(_render_inline, value)) if value else "(empty)"
    return " ".join(value.split()) if isinstance(value, str) else json.dumps(value)


def split_tables(text: str) -> Iterator[str | list[str]]:
    """Yield the text between the Markdown, CSV and TSV tables of `text` as strings, and each table as record lines."""
    lines, copied_end, index = text.splitlines(keepends=True), 0, 0
    while index < len(lines):
        if rows := next(filter(None, (_read_table(lines, index, delimiter) for delimiter in "|\t;,")), None):
            yield "".join(lines[copied_end:index])
            body = [row for row in rows[1:] if not all(map(_RULE_CELL.fullmatch, row))]
            yield [_render_row(rows[0], row) for row in body] or ["; ".join(rows[0])]
            copied_end = index + len(rows)
        index = max(index + 1, copied_end)
    yield "".join(lines[copied_end:])


def _read_table(lines: Sequence[str], start: int, delimiter: str) -> list[list[str]]:
    """Return the rows of the table whose header is `lines[start]`, or none if that line is no header."""
    rows = [header := _split_cells(lines[start], delimiter)]
    if len(header) < 2 or any(len(cell) > MAX_HEADER_CHARACTERS for cell in header):
        return []
    for index in range(start + 1, min(start + 3, len(lines))):
        if len(cells := _split_cells(lines[index], delimiter)) == len(header):
            rows.append(cells)
        else:
            break
    has_rule = delimiter == "|" and len(rows) > 1 and all(map(_RULE_CELL.fullmatch, rows[1]))
    if not has_rule and not (len(rows) > 1 and _has_header(rows, lines[start], delimiter)):
        return []
    for index in range(start + len(rows), len(lines)):
        cells = _split_cells(lines[index], delimiter)
        is_row = "|" in lines[index] if has_rule else 1 < len(cells) <= len(header) and ": " not in cells[0]
        if not is_row or (
            delimiter == "," and (", " in lines[index]) > (", " in lines[start]) and len(cells) < len(header)
        ):
            break
        rows.append(cells)
    return rows


def _has_header(rows: Sequence[Sequence[str]], first_line: str, delimiter: str) -> bool:
    """Whether the first of `rows` names the columns, with words or years."""
    header, *body = rows
    are_names = all(cell[:1].isalpha() or cell[:1] in "_#%" or re.fullmatch(r"(19|20)\d\d", cell) for cell in header)
    if not are_names or not all(header[1:]) or header[0].isdecimal() or re.search(r":|[.!?]\s*$", first_line):
        return False
    # Two columns may be keys and values, and prose has a space after each comma. Only a column of numbers decides.
    is_ambiguous = len(header) == 2 or (delimiter in ",;" and f"{delimiter} " in first_line)
    has_number_column = any(all(map(_NUMBER_CELL.fullmatch, column)) for column in zip(*body, strict=True))
    return not is_ambiguous or (len(body) > 1 and has_number_column)


def _split_cells(line: str, delimiter: str) -> list[str]:
    if delimiter not in line:
        return []
    if delimiter == "|":
        return [cell.strip() for cell in _PIPE.split(line.strip().removeprefix("|").removesuffix("|"))]
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
    except csv.Error:
        return []


def _render_row(header: Sequence[str], cells: Sequence[str]) -> str:
    pairs = zip_longest(header[: len(cells)], cells, fillvalue="")
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
