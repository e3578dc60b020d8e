"""The `data` sections for pairs: files of them, generators that write them, or a recipe to build them."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from ....warehouse.errors import InputError, RunError
from ....warehouse.lake import Lake
from ...inference import engines
from ...inference.asking import Asker
from ...inference.model import Model, ModelSettings
from ...items import Dataset
from ...retrieval.languages import ENGLISH, checked_language
from ...validation import ONE_OR_MORE, LocalPath, Settings
from ..fever import FeverPath, Pages, decidable, on_pages, read_claims
from .building import Builder
from .edits import TYPES
from .files import read_pairs
from .pairs import Row, dataset_of, shuffled
from .validity import Validity
from .writing import Writer

log = logging.getLogger(__name__)

WRITER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
SOURCE_CHARACTERS = 1_000
_Language = Annotated[str, AfterValidator(checked_language)]


class _Shown(Settings):
    contrastive: bool = True
    reference: bool = False
    lang: _Language | None = None
    seed: int = 0


class PairFileSettings(_Shown):
    hallucigen: Annotated[list[LocalPath], ONE_OR_MORE] = Field(min_length=1)
    generators: list[ModelSettings] = []

    @field_validator("generators")
    @classmethod
    def _named_apart(cls, generators: list[ModelSettings]) -> list[ModelSettings]:
        if len({it.name for it in generators}) < len(generators):
            raise ValueError("two have one name. Give one another `name`.")
        return generators


class PairRecipeSettings(_Shown):
    kind: Literal["hallucigen"] = "hallucigen"
    fever: FeverPath | None = None
    sentences: LocalPath | None = None
    into: _Language | None = None
    size: int = Field(default=110, gt=0, strict=True)
    types: list[Literal[TYPES]] = Field(default=list(TYPES), min_length=1)  # pyright: ignore
    pages: Pages = "all"
    model: ModelSettings = Field(default=WRITER, validate_default=True)  # pyright: ignore

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if (self.fever is None) == (self.sentences is None):
            raise ValueError("give either `fever` or `sentences`")
        return self


@dataclass(frozen=True)
class PairSet:
    settings: PairFileSettings | PairRecipeSettings
    rows: list[Row]
    """Pairs, or the sources to make them from."""
    models: list[Model]

    @classmethod
    def read(cls, settings: PairFileSettings | PairRecipeSettings) -> PairSet:
        if isinstance(settings, PairFileSettings):
            rows, writers, name = (
                read_pairs(settings.hallucigen, settings.lang),
                settings.generators,
                settings.hallucigen[0],
            )
            if not writers and (bare := next((row for row in rows if not row.hypotheses), None)):
                raise InputError(f"{name}: the id {bare.id!r} has no hypotheses. To write them, give `generators`.")
            if settings.reference and not any(row.reference for row in rows):
                raise InputError(f"{name}: no row has a `reference`")
        else:
            rows, writers, name = _sources(settings), [settings.model], settings.fever or settings.sentences
            if len(rows) < settings.size:
                raise InputError(f"{name}: {settings.size:,} pairs need as many sentences, and there are {len(rows):,}")
        if writers and (long := next((row for row in rows if len(row.source) > SOURCE_CHARACTERS), None)):
            raise InputError(f"{name}: the source of the id {long.id!r} has over {SOURCE_CHARACTERS:,} characters")
        models = [*map(Model.resolve, writers)]
        for model in models:
            engines.require_engine(model)
        return cls(settings, rows, models)

    @property
    def size(self) -> int:
        if isinstance(self.settings, PairRecipeSettings):
            return 2 * self.settings.size
        return 2 * len(self.rows) * len(self.models) or sum(len(row.hypotheses) for row in self.rows)

    @property
    def dataset(self) -> Dataset:
        """What is known of it before any model has run."""
        return self.dataset_of([] if self.models else self.rows)

    @property
    def contents(self) -> object:
        return self.rows, [model.fingerprint for model in self.models]

    def build(self, lake: Lake) -> Dataset:
        return self.dataset_of(self.pairs(lake))

    def pairs(self, lake: Lake) -> list[Row]:
        with closing(Asker(lake.apart())) as asker:
            writers = [Writer(asker, model.settings) for model in self.models]
            if isinstance(self.settings, PairRecipeSettings):
                builder = Builder(writers[0], Validity(lake), self.rows, self.settings.seed)
                return builder.build(self.settings.size, list(dict.fromkeys(self.settings.types)))
            return self._generated(asker, writers) if writers else self.rows

    def dataset_of(self, rows: Sequence[Row]) -> Dataset:
        return dataset_of(rows, self.settings.contrastive, self.settings.reference)

    def _generated(self, asker: Asker, writers: Sequence[Writer]) -> list[Row]:
        """Neither a pair's id nor its place says who wrote it."""
        written = []
        for model, writer in zip(self.models, writers, strict=True):
            written += (its := writer.generate(self.rows))
            asker.close()
            if missing := sum(not row.wrong for row in its):
                log.warning("%s wrote no pair for %d of the %d sources.", model.name, missing, len(self.rows))
        if not (pairs := shuffled([row for row in written if row.wrong], self.settings.seed)):
            raise RunError("No generator wrote a pair.")
        pairs += [row for row in written if not row.wrong]
        return [replace(row, pair_id=str(number)) for number, row in enumerate(pairs)]


def _sources(settings: PairRecipeSettings) -> list[Row]:
    if settings.sentences:
        rows = read_pairs([settings.sentences], settings.lang)
    else:
        claims = on_pages(decidable(read_claims(settings.fever or "")), settings.pages)
        rows = [Row(claim.id, ENGLISH, claim.text) for claim in claims if claim.label == "SUPPORTS"]
    distinct = {row.source: Row(row.id, row.language, row.source, row.reference) for row in reversed(rows)}
    return [
        replace(row, language=f"{row.language}-{settings.into}")
        if settings.into not in (None, row.language) and not row.is_translation
        else row
        for row in distinct.values()
    ]
