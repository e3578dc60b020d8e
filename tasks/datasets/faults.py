"""What can be wrong with a file of rows, or with one of them."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...warehouse.errors import InputError
from ..limits import FILE_BYTES, ROWS
from .columns import column_names


@dataclass(frozen=True)
class Fault:
    """Why a row cannot be read. It quotes nothing of the row."""

    cause: str


Record = tuple[str, dict[str, Any] | Fault]
"""A row's place in its file, and its fields by their lower-case names."""


def check_size(file: Path, size: int) -> None:
    if size > FILE_BYTES:
        raise InputError(f"{file}: the file is over the limit of {FILE_BYTES:,} bytes. Split it.")


def check_rows(file: Path, count: int) -> None:
    if count > ROWS:
        raise InputError(f"{file}: the file is over the limit of {ROWS:,} rows. Split it.")


def repeated(names: Iterable[str], unique: Collection[str]) -> Fault | None:
    names = column_names(names)
    return next((Fault(f"there are two `{name}` columns") for name in unique if names.count(name) > 1), None)
