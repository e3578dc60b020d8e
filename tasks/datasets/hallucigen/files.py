"""Reads HalluciGen's files, SHROOM 2024's, ACES's, built sets, and plain sentences."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from ....warehouse.errors import InputError
from ....warehouse.lake import content_key
from ...retrieval.languages import ENGLISH, checked_language
from ...verdicts import Span
from ..columns import nested
from ..item_files import ItemRow, read_rows
from .pairs import SLOTS, Row

_ACES = {"good-translation": "hyp+", "incorrect-translation": "hyp-", "phenomena": "type"}
_SHROOM_LABELS = {"hallucination": True, "not hallucination": False}
_SHROOM_TASKS = {"pg": "paraphrase", "mt": "translation", "dm": "definition"}
_Filled = Annotated[str | None, BeforeValidator(lambda it: None if isinstance(it, str) and not it.strip() else it)]


class _Row(ItemRow):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    marks = ("source", "src", "text")

    text: str = ""
    langpair: _Filled = None
    hyp: _Filled = None
    hyp1: _Filled = None
    hyp2: _Filled = None
    plus: _Filled = Field(default=None, alias="hyp+")
    minus: _Filled = Field(default=None, alias="hyp-")
    label: _Filled = None
    type: _Filled = None
    span: Annotated[tuple[int, int] | None, BeforeValidator(lambda it: nested(it) if isinstance(it, str) else it)] = (
        None
    )

    @model_validator(mode="before")
    @classmethod
    def _other_names(cls, given: dict[str, Any]) -> dict[str, Any]:
        row = {_ACES.get(name, name): value for name, value in given.items()}
        if task := _SHROOM_TASKS.get(str(row.get("task")).lower()):
            # Only a paraphrase's `src` is an English sentence of the same meaning.
            row |= {"source": row.get("src" if task == "paraphrase" else "tgt"), "type": task}
        return {**row, "source": row.get("source") or row.get("src") or row.get("text")}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not "".join(self.source or ()).strip():
            raise ValueError("`source` is missing or empty")
        for names, texts in (("hyp1, hyp2", (self.hyp1, self.hyp2)), ("hyp+, hyp-", (self.plus, self.minus))):
            if texts.count(None) == 1:
                raise ValueError(f"one of {names} is empty")
        self.label, self.type = (it and " ".join(it.lower().split()) for it in (self.label, self.type))
        if (
            self.hyp1
            and self.plus
            and (self.plus, self.minus)[:: -1 if self.label == "hyp1" else 1] != (self.hyp1, self.hyp2)
        ):
            raise ValueError("hyp+ and hyp- do not agree with hyp1, hyp2 and `label`. Keep one of the two forms.")
        known = SLOTS if self.hyp1 else _SHROOM_LABELS if self.hyp else [self.label]
        if self.label and self.label not in known:
            raise ValueError(f"`label` must be {' or '.join(map(str, known))}")
        return self

    def row(self, default_lang: str) -> Row:
        language = "-".join(map(checked_language, re.split("[-_]", self.langpair))) if self.langpair else None
        language = language or (checked_language(self.lang) if self.lang else default_lang)
        span = self.span and Span(*self.span)
        row = Row(
            str(self.id), language, " ".join(self.source or ()), self.reference or None, type=self.type, span=span
        )
        if self.hyp1 and self.hyp2:
            wrong = tuple(slot == self.label for slot in SLOTS) if self.label else None
            return Row(**vars(row) | {"hypotheses": (self.hyp1, self.hyp2), "wrong": wrong})
        if self.plus and self.minus:
            return row.paired(self.plus, self.minus, wrong_first=bool(int(content_key(self.plus, self.minus), 16) % 2))
        wrong = (_SHROOM_LABELS[self.label],) if self.hyp and self.label else None
        return Row(**vars(row) | {"hypotheses": (self.hyp,) if self.hyp else (), "wrong": wrong})


def read_pairs(files: Sequence[Path], lang: str | None = None) -> list[Row]:
    """A row that states no language has `lang`, else the one that ends its file's name, as in `trial_sv.csv`."""
    rows, places = [], {}
    for file in files:
        named = re.search(r"[._-]((?:(?:en|sv|de|fr)[_-])?(?:en|sv|de|fr))$", file.stem.lower())
        for row in (
            it.row(lang or (named[1].replace("_", "-") if named else ENGLISH))
            for it in read_rows(file, _Row, len(rows) + 1)
        ):
            if (first := places.setdefault((row.language, row.id), len(rows))) != len(rows):
                raise InputError(f"{file}: an earlier file has the id {row.id!r} for {rows[first].language} too")
            if row.span and not (row.wrong and True in row.wrong and row.span.lies_in(row.minus)):
                raise InputError(f"{file}: the `span` of the id {row.id!r} does not lie in a wrong hypothesis")
            rows.append(row)
    return rows
