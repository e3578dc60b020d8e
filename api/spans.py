"""The public functions for shared tasks: scoring, submitting and training."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..warehouse.home import Home
from .corpora import open_corpus
from .store import experiment_name

if TYPE_CHECKING:
    from ..tasks.scoring.choices import ChoiceScore
    from ..tasks.scoring.submissions import SystemScore
    from ..tasks.tagging.examples import Trained

Paths = Sequence[Path | str] | Path | str


def score(predictions: Paths, gold: Paths, evaluator: str = "entailment") -> list["SystemScore"] | list["ChoiceScore"]:
    """Mu-SHROOM's IoU and Spearman, or HalluciGen's accuracy and F1. The `evaluator` judges generated pairs."""
    from ..tasks.scoring import choices, submissions
    from . import load_detector

    if choices.is_submission(_paths(predictions)[0]):
        return choices.score(_paths(predictions), _paths(gold), cache(lambda: load_detector(evaluator)))
    return submissions.score(_paths(predictions), _paths(gold))


def write_submission(experiment: str, detector: str, folder: Path | str) -> dict[Path, int]:
    """Write a detector's or a vote's labels from the latest run. Returns each file's count of rows with no answer."""
    from ..tasks.scoring import choices, submissions

    given = (Home.open(), experiment_name(experiment), detector, Path(folder))
    return choices.write_submission(*given) or submissions.write_submission(*given)


def train_tagger(rows: Paths, out: Path | str, corpus: str = "default", references: Paths = ()) -> "Trained":
    """Train the tagger on labelled rows, and write its weights."""
    from ..tasks.tagging.examples import train_on_files

    return train_on_files(_paths(rows), _paths(references), open_corpus(corpus), Path(out))


def _paths(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | Path) else [*map(Path, given)]
