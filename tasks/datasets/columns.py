"""Says which of a user's columns is which, and finds nested ones by a dotted path."""

import ast
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import StringConstraints

from ..limits import is_too_nested

Column = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]
Role = Literal["id", "text", "lang", "question", "source", "reference"]
Roles = dict[Role, Column | None]
"""For each role, its column or path. None leaves the role empty, whatever column has its name."""

_MUSHROOM = {"model_output_text": "text", "model_input": "question"}
_LITERAL_CHARACTERS = 2_000_000
_STRING = re.compile(r"'(?:[^'\\]|\\.)*+'|\"(?:[^\"\\]|\\.)*+\"")


@dataclass(frozen=True)
class Layout:
    roles: Mapping[Any, str | None] = field(default_factory=dict)
    marks: tuple[str, ...] = ("text",)
    """A table's header is the first row that has one of these."""
    sheet: str | None = None

    def main_column(self, header: list[str]) -> str | None:
        paths = [self.roles.get(mark) or mark for mark in self.marks]
        return next((name for path in paths for name in header if f"{path}.".startswith(f"{name}.")), None)

    def arranged(self, record: dict[str, Any]) -> dict[str, Any]:
        """A role whose path leads nowhere is left out."""
        found = {role: value_at(record, path, ...) if path else ... for role, path in self.roles.items()}
        return {name: value for name, value in (record | found).items() if value is not ...}


def column_names(names: Iterable[object]) -> list[str]:
    columns = [str(name).strip().lower() for name in names]
    is_mushroom = "text" not in columns and "model_output_text" in columns
    return [_MUSHROOM.get(name, name) for name in columns] if is_mushroom else columns


def value_at(value: Any, path: str, missing: Any = None) -> Any:
    """In a list, a number picks an entry, and a name is looked up in each. A table's cell may hold JSON."""
    if not path or value is None:
        return value
    value = nested(value) if isinstance(value, str) else value
    step, _, rest = path.partition(".")
    if isinstance(value, list):
        if step.isdecimal():
            return value_at(value[int(step)], rest, missing) if int(step) < len(value) else missing
        found = [it for entry in value if (it := value_at(entry, path, None)) is not None]
        return found if found or not value else missing
    if not isinstance(value, dict):
        return missing
    # A flattened table has the dots in its columns' names.
    names = {str(name).lower(): name for name in value if f"{path}.".startswith(f"{name}.".lower())}
    name = max(names, key=len, default=None)
    return missing if name is None else value_at(value[names[name]], path[len(name) + 1 :], missing)


def nested(cell: str) -> Any:
    """The list or object in a cell, as JSON or as pandas writes it. Else the cell."""
    if cell.lstrip().startswith(("[", "{")):
        for parse in (json.loads, _literal)[: 1 + (len(cell) < _LITERAL_CHARACTERS)]:
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return cell if is_too_nested(value := parse(cell.strip())) else value
    return cell


def _literal(cell: str) -> Any:
    """NumPy writes no commas between strings, and Python would join them."""
    value = ast.literal_eval(cell)
    is_one_string = isinstance(value, list) and len(value) == 1 and isinstance(value[0], str)
    return [*map(ast.literal_eval, _STRING.findall(cell))] if is_one_string else value
