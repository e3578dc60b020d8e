"""A user's own texts, with the columns that group them and the labels that they may have."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError, field_validator

from ...warehouse.errors import InputError
from ...warehouse.lake import Lake
from ..items import Dataset, Item, Origin
from ..validation import LocalPath, Settings
from .columns import Column, Layout, Role, Roles, value_at
from .faults import Fault, Record
from .item_files import ItemRow, file_records, rows_of

_FLAG = TypeAdapter(bool)


class TextColumns(Settings):
    columns: Roles = {}
    sheet: str | None = None
    group_by: list[Column] | None = None
    pair_on: Column | None = None
    label: Column | None = None

    @property
    def layout(self) -> Layout:
        return Layout(self.columns, sheet=self.sheet)

    @property
    def groups(self) -> list[str]:
        return ["model"] if self.group_by is None else self.group_by

    @property
    def needed_columns(self) -> list[str]:
        """A misspelt one must not pass for one that is empty."""
        given = (self.columns.get(role) for role in ("question", "source", "reference"))
        return [*(self.group_by or []), *filter(None, [self.pair_on, *given])]

    def filled_columns(self, item: Item, origin: Origin, label: bool | None) -> set[str]:
        values = {path: getattr(item, role) for role, path in self.columns.items()}
        values |= {self.pair_on: origin.pair_key, self.label: label, **origin.groups}
        return {name for name, value in values.items() if name and value is not None}

    def described(self, record: dict[str, Any]) -> tuple[Origin, bool | None] | Fault:
        groups = {column: value for column in self.groups if (value := _name(record, column))}
        origin, label = Origin("log", groups, _name(record, self.pair_on)), _name(record, self.label)
        try:
            "".join([*groups.values(), origin.pair_key or ""]).encode()
            return origin, None if label is None else _FLAG.validate_python(label.removesuffix(".0"))
        except UnicodeError:
            return Fault("not UTF-8 text, or holds half of a Unicode surrogate pair")
        except ValidationError:
            return Fault(f"`{self.label}` must be true or false, yes or no, 1 or 0, or empty")

    @field_validator("group_by", mode="before", json_schema_input_type=str | list[str] | None)
    @classmethod
    def _one_column(cls, columns: object) -> object:
        return [columns] if isinstance(columns, str) else columns

    @field_validator("group_by")
    @classmethod
    def _no_text(cls, columns: list[str] | None) -> list[str] | None:
        if text := {"text", "question", "source", "reference"}.intersection(columns or ()):
            raise ValueError(f"`{text.pop()}` cannot make groups")
        return columns


class TextSettings(TextColumns):
    texts: LocalPath


@dataclass(frozen=True)
class TextSet:
    dataset: Dataset
    ids: list[str | int]
    """As they were given."""

    @classmethod
    def read(cls, settings: TextSettings) -> TextSet:
        return cls.of(settings.texts, file_records(settings.texts, settings.layout), settings)

    @classmethod
    def of(cls, name: object, records: Iterable[Record], settings: TextColumns) -> TextSet:
        found, filled = cls(Dataset([], []), []), set()
        # An id and a language have defaults, which would hide that their columns are not there.
        absent: set[Role] = {"id", "lang"}
        for row, (place, record) in rows_of(name, (_explained(*it, settings) for it in records), ItemRow):
            if isinstance(described := settings.described(record), Fault):
                raise InputError(f"{name}, {place}: {described.cause}")
            item, (origin, label) = row.item(), described
            found.ids.append(row.id)
            found.dataset.items.append(item)
            found.dataset.origins[item.id] = origin
            found.dataset.labels.update({} if label is None else {item.id: label})
            filled |= settings.filled_columns(item, origin, label)
            absent = {role for role in absent if role not in record}
        for column in [*settings.needed_columns, settings.label, *map(settings.columns.get, absent)]:
            if column and (column not in filled or column in map(settings.columns.get, absent)):
                raise InputError(f"{name}: no row has a value for `{column}`")
        return found

    @property
    def size(self) -> int:
        return len(self.dataset.items)

    def build(self, lake: Lake) -> Dataset:
        return self.dataset


def _explained(place: str, record: dict[str, Any] | Fault, settings: TextColumns) -> Record:
    if isinstance(record, Fault) or "text" in record:
        return place, record
    wanted, names = settings.columns.get("text") or "text", ", ".join([*record][:12])
    return place, Fault(f"`{wanted}` is missing. The row has {names or 'no columns'}. Map the text's column to `text`.")


def _name(record: dict[str, Any], column: str | None) -> str | None:
    value = value_at(record, column) if column else None
    text = (
        value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False, default=str)
    )
    return text.strip() or None
