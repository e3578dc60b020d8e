"""Data goes to standard output, and everything else to standard error."""

import csv
import json
import math
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from ..tasks.spreadsheets import guarded

if TYPE_CHECKING:
    from ..tasks.retrieval.search import Result
    from ..warehouse.query import Table

FORMATS = ("table", "csv", "json")

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def note(message: str) -> None:
    print(message, file=sys.stderr)


def print_table(table: Table, style: str) -> None:
    if style == "json":
        names = _distinct(table.columns)
        print_json([dict(zip(names, row, strict=True)) for row in table.rows])
    elif style == "csv":
        csv.writer(sys.stdout, lineterminator="\n").writerows(map(_cell, row) for row in (table.columns, *table.rows))
    else:
        draw(table.columns, [[shown(value) for value in row] for row in table.rows])


def print_json(value: object) -> None:
    print(json.dumps(_plain(value), ensure_ascii=False))


def command() -> str:
    """The set-up script says how it was called, since `factspan` itself is then not on the path."""
    return os.environ.get("FACTSPAN_COMMAND", "factspan")


def print_lines(lines: Sequence[str]) -> None:
    for line in lines:
        print(shown(line))


def print_results(results: Sequence[Result]) -> None:
    width = min(shutil.get_terminal_size().columns, 120)
    for rank, result in enumerate(results, 1):
        place = " > ".join(filter(None, (result.title, result.section)))
        print(f"{rank}. {shown(place)}  ({result.lang}, passage {result.position}, score {result.score:.1f})")
        print(textwrap.fill(shown(result.text), width, initial_indent="   ", subsequent_indent="   "))
    if not results:
        note("No passage has any of these words.")


def draw(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from tabulate import tabulate

    print(tabulate(rows, [shown(name) for name in columns], disable_numparse=True, preserve_whitespace=True))


def shown(value: object) -> str:
    """A stored text must not be able to send commands to the terminal."""
    if isinstance(value, float):
        return str(round(value, 4)) if abs(value) >= 0.001 else f"{value:.3g}"
    return "NULL" if value is None else _CONTROL.sub(lambda match: repr(match[0])[1:-1], _text(value))


def _cell(value: object) -> object:
    if isinstance(value, str):
        return guarded(value)
    return _text(value) if isinstance(value, list | dict) else value


def _text(value: object) -> str:
    return json.dumps(_plain(value), ensure_ascii=False) if isinstance(value, list | dict) else str(value)


def _plain(value: object) -> object:
    match value:
        case dict():
            return {str(key): _plain(inner) for key, inner in value.items()}
        case list() | tuple():
            return [_plain(inner) for inner in value]
        case float() | Decimal():
            return float(value) if math.isfinite(value) else None
        case None | str() | int():
            return value
    return str(value)


def _distinct(columns: Sequence[str]) -> list[str]:
    names: list[str] = []
    for name in columns:
        while name in names:
            name += "_"
        names.append(name)
    return names
