"""Turns labelled rows into the tagger's weights."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Self

import numpy as np
from pydantic import model_validator

from ...warehouse.errors import InputError
from ...warehouse.lake import Lake
from ...warehouse.span_metrics import by_character
from ..datasets.item_files import read_all, with_references
from ..datasets.labelled import GoldRow
from ..datasets.output_files import check_destination
from ..detectors.tagger import refusal
from ..retrieval.corpus import Corpus
from .grounds import Grounder, Grounds
from .reading import Reader
from .scorer import featured
from .training import Example, fit
from .weights import Weights

# Every word's states are held in memory, at about 20 kB a word.
CHARACTERS = 2_000_000
_FEWEST = 10


class TrainingRow(GoldRow):
    hallucinated: bool | None = None
    group: str | int | None = None

    @property
    def is_hallucinated(self) -> bool:
        return bool(self.hard or self.hallucinated)

    @property
    def topic(self) -> str:
        return str(self.group if self.group is not None else self.wikipedia_url or self.question or self.id)

    @model_validator(mode="after")
    def _has_one_label(self) -> Self:
        if not self.has_spans and self.hallucinated is None:
            raise ValueError("a row needs `hard_labels`, `soft_labels` or `hallucinated`")
        if self.hard and self.hallucinated is False:
            raise ValueError("`hallucinated` is false, and yet a span is marked")
        return self


@dataclass(frozen=True)
class Trained:
    text_count: int
    with_evidence_count: int


def train_on_files(paths: Sequence[Path], references: Sequence[Path], corpus: Corpus, out: Path) -> Trained:
    """Each text is read twice, since the weights for texts with no evidence are learned apart."""
    check_destination(out, [*paths, *references], ".safetensors")
    rows = [row for row in read_all(paths, TrainingRow) if not refusal(row.item())]
    if sum(len(row.text) for row in rows) > CHARACTERS:
        raise InputError(f"{paths[0]}: the texts have over {CHARACTERS:,} characters. Train on a sample.")
    _require_enough(rows, f"{paths[0]}: the rows")
    items = [row.item() for row in rows]
    grounded = Grounder(corpus, Lake(corpus.home)).ground(with_references(items, references) if references else items)
    found = [(row, grounds) for row, grounds in zip(rows, grounded, strict=True) if grounds.pool]
    _require_enough([row for row, _ in found], f"{paths[0]}: the rows for which there is evidence")
    reader = Reader()
    Weights(*(fit(examples_of(its, reader)) for its in (found, without_evidence(rows)))).save(out)
    return Trained(len(rows), len(found))


def without_evidence(rows: Sequence[TrainingRow]) -> list[tuple[TrainingRow, Grounds]]:
    distinct = {(row.text, row.question): row for row in rows}.values()
    return [(row, Grounds(row.item().alone(), ())) for row in distinct]


def examples_of(texts: Sequence[tuple[TrainingRow, Grounds]], reader: Reader) -> list[Example]:
    features = dict(entry for part in featured(reader, [grounds for _, grounds in texts]) for entry in part)
    return [
        Example(features[place], _shares(row, grounds), row.is_hallucinated, row.topic)
        for place, (row, grounds) in enumerate(texts)
    ]


def _shares(row: TrainingRow, grounds: Grounds) -> np.ndarray | None:
    if not row.has_spans or (row.hallucinated and not row.hard):
        return None
    shares = by_character([*map(astuple, row.soft)], len(row.text))
    return np.array([shares[word.start : word.end].mean() for word in grounds.words], np.float32)


def _require_enough(rows: Sequence[TrainingRow], subject: str) -> None:
    marked, sound = len({row.topic for row in rows if row.hard}), sum(not row.is_hallucinated for row in rows)
    if min(marked, sound) < _FEWEST:
        raise InputError(
            f"{subject} have marked spans in {marked} groups, and {sound} texts with no hallucination. "
            f"It takes {_FEWEST} of each, and hundreds to do well."
        )
