"""Loads Mu-SHROOM (Vázquez et al. 2025, CC BY 4.0), or any rows in its format, with references if there are any."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from ...warehouse.errors import InputError
from ...warehouse.lake import Lake
from ..items import Dataset
from ..retrieval.languages import primary_language
from ..validation import ONE_OR_MORE, LocalPath, Settings
from .columns import Layout
from .faults import Fault
from .item_files import read_all, validated, with_references
from .labelled import GoldRow
from .records import record_of

Split = Literal["validation", "test", "train_unlabeled"]


class MushroomSettings(Settings):
    mushroom: Annotated[list[LocalPath], ONE_OR_MORE] = []
    split: Split = "validation"
    repository: str = "Helsinki-NLP/mu-shroom"
    """With `split`, where the rows come from if `mushroom` names no files."""
    languages: Annotated[list[Annotated[str, AfterValidator(primary_language)]], ONE_OR_MORE] = []
    references: Annotated[list[LocalPath], ONE_OR_MORE] = []

    @classmethod
    def of(cls, section: dict[str, object], folder: Path | None) -> MushroomSettings:
        """`mushroom` may be a published split's name."""
        if section["mushroom"] in get_args(Split):
            section = {**section, "mushroom": [], "split": section["mushroom"]}
        return cls.model_validate(section, context=folder)


@dataclass(frozen=True)
class MushroomSet:
    dataset: Dataset

    @classmethod
    def read(cls, settings: MushroomSettings) -> MushroomSet:
        rows = read_all(settings.mushroom, GoldRow) if settings.mushroom else _published(settings)
        items = [replace(item, lang=primary_language(item.lang)) for item in (row.item() for row in rows)]
        if absent := sorted(set(settings.languages) - {item.lang for item in items}):
            raise InputError(f"The Mu-SHROOM rows have none in the language {absent[0]}.")
        items = [item for item in items if item.lang in settings.languages or not settings.languages]
        items = with_references(items, settings.references) if settings.references else items
        ids = {item.id for item in items}
        return cls(Dataset(items, [], spans=[row.gold() for row in rows if row.has_spans and str(row.id) in ids]))

    @property
    def size(self) -> int:
        return len(self.dataset.items)

    def build(self, lake: Lake) -> Dataset:
        return self.dataset


def _published(settings: MushroomSettings) -> list[GoldRow]:
    from datasets import load_dataset

    rows = []
    for name in settings.languages or ["all"]:
        source = f"{settings.repository}, {name}, {settings.split}"
        try:
            records = load_dataset(settings.repository, name, split=settings.split).to_list()
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise InputError(f"{source} cannot be loaded: {cause} Files of it can go under `data.mushroom`.") from error
        for number, record in enumerate(records, 1):
            fields = record_of({**record, "id": record.get("id") or f"{settings.split}-{name}-{number}"}, Layout())
            row = fields if isinstance(fields, Fault) else validated(fields, GoldRow)
            if isinstance(row, Fault):
                raise InputError(f"{source}, row {number}: {row.cause}")
            rows.append(row)
    return rows
