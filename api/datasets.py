"""The public functions that build datasets, break them, and take in people's reviews."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ..tasks.items import Dataset
from ..warehouse.errors import InputError
from ..warehouse.home import Home
from .corpora import open_corpus

if TYPE_CHECKING:
    from ..tasks.datasets.hallucigen.breaking import Broken
    from ..tasks.datasets.hallucigen.pairs import Row
    from ..tasks.datasets.weaving.reviews import Agreement, Reviewed


def build_lucifer_a(fever: Path | str, **settings: object) -> Dataset:
    """Build a Lucifer-A set. The settings are those of an experiment's `data` section, here and below."""
    from ..tasks.datasets.lucifer import LuciferSettings
    from ..tasks.datasets.recipe import Recipe
    from ..tasks.validation import checked
    from ..warehouse.lake import Lake

    return Recipe.read(checked(LuciferSettings, {"fever": str(fever), **settings})).build(Lake(Home.open()))


def build_lucifer_m(fever: Path | str, **settings: object) -> Dataset:
    from ..tasks.datasets.weaving.building import WovenSet, WovenSettings
    from ..tasks.validation import checked
    from ..warehouse.lake import Lake

    return WovenSet.read(checked(WovenSettings, {"fever": str(fever), **settings})).build(Lake(Home.open()))


def build_hallucigen(**settings: object) -> list["Row"]:
    """From `fever` or `sentences`."""
    from ..tasks.datasets.hallucigen.sets import PairRecipeSettings, PairSet
    from ..tasks.validation import checked
    from ..warehouse.lake import Lake

    given = {name: str(value) if isinstance(value, Path) else value for name, value in settings.items()}
    return PairSet.read(checked(PairRecipeSettings, given)).pairs(Lake(Home.open()))


def break_pairs(
    file: Path | str,
    detector: str | Mapping[str, object] = "entailment",
    model: str | Mapping[str, object] | None = None,
    tries: int = 12,
) -> "Broken":
    """Change a file's labelled pairs until the detector gets them wrong. A `model` offers more right hypotheses."""
    from ..tasks.datasets.hallucigen.breaking import Breaker, independent_validity
    from ..tasks.datasets.hallucigen.files import read_pairs
    from ..tasks.datasets.hallucigen.writing import Writer
    from ..tasks.detectors.registry import DetectorSettings
    from ..tasks.detectors.workbench import Workbench
    from ..tasks.inference.model import ModelSettings
    from ..tasks.validation import checked

    target, rows = checked(DetectorSettings, detector, "The detector: "), read_pairs([Path(file)])
    if bare := next((row for row in rows if len(row.wrong or ()) != 2), None):
        raise InputError(f"{file}: the id {bare.id!r} is not a labelled pair")
    if tries < 1:
        raise InputError("`tries` must be at least 1.")
    target.check()
    bench = Workbench.outside_a_run(open_corpus("default"))
    writer = Writer(bench.asker, checked(ModelSettings, model, "The model: ")) if model else None
    with closing(bench.asker):
        validity = independent_validity(bench.lake, target.methods, rows)
        return Breaker(target.build(bench), validity, writer, tries).run(rows)


def write_review_sheet(file: Path | str, out: Path | str) -> None:
    from ..tasks.datasets.output_files import check_destination, write_table
    from ..tasks.datasets.weaving.reviews import COLUMNS, sheet_of
    from ..tasks.spreadsheets import guarded

    check_destination(Path(out), [Path(file)], ".csv")
    if Path(out).exists():
        raise InputError(f"{out}: it exists, and may hold someone's review. Choose another name.")
    write_table(COLUMNS, [[*map(guarded, row)] for row in sheet_of(Path(file))], Path(out), "\ufeff")


def merge_reviews(sheets: Sequence[Path | str], original: Path | str | None = None) -> "Reviewed":
    """The `original` set with the sheets' edits and labels, or without one, the set that the sheets hold."""
    from ..tasks.datasets.weaving import reviews

    return reviews.merge([*map(Path, sheets)], Path(original) if original else None)


def review_agreement(sheets: Sequence[Path | str], column: str = "combination") -> "Agreement":
    """Fleiss' kappa, with a sheet for each rater."""
    from ..tasks.datasets.weaving import reviews

    return reviews.agreement([*map(Path, sheets)], column)
