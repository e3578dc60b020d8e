"""The public functions. Each imports only what it needs, and none needs Prefect."""

import atexit
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..tasks.items import Dataset, Item
from ..tasks.verdicts import ClaimVerdict, Detector, SoftSpan, Span, Verdict
from ..warehouse.errors import InputError, RunError
from ..warehouse.home import Home
from .checking import Attempt, check, measure, regenerate
from .corpora import add_pages, fetch_pages, fetch_pages_for, load_searcher, open_corpus, prune_corpus, remove_pages
from .datasets import (
    break_pairs,
    build_hallucigen,
    build_lucifer_a,
    build_lucifer_m,
    merge_reviews,
    review_agreement,
    write_review_sheet,
)
from .reporting import export, export_dataset, report
from .spans import score, train_tagger, write_submission
from .store import compact, compare, forget, rebuild, status

if TYPE_CHECKING:
    from ..warehouse.query import Table

__all__ = [
    "Attempt",
    "ClaimVerdict",
    "Dataset",
    "Detector",
    "InputError",
    "Item",
    "RunError",
    "SoftSpan",
    "Span",
    "Verdict",
    "add_pages",
    "break_pairs",
    "build_hallucigen",
    "build_lucifer_a",
    "build_lucifer_m",
    "check",
    "compact",
    "compare",
    "export",
    "export_dataset",
    "fetch_pages",
    "fetch_pages_for",
    "forget",
    "load_detector",
    "load_searcher",
    "measure",
    "merge_reviews",
    "prune_corpus",
    "query",
    "rebuild",
    "regenerate",
    "remove_pages",
    "report",
    "review_agreement",
    "score",
    "status",
    "train_tagger",
    "write_review_sheet",
    "write_submission",
]


def load_detector(
    name: str = "evidence", corpus: str = "default", snapshot: str | None = None, **options: object
) -> Detector:
    """A detector that reads the corpus as it is now, or at a snapshot. Its models load once, at first need."""
    from ..tasks.detectors.registry import DetectorSettings
    from ..tasks.detectors.workbench import Workbench

    settings, bench = DetectorSettings.of(name, **options), Workbench.outside_a_run(open_corpus(corpus, snapshot))
    settings.check()
    atexit.register(bench.asker.close)
    return settings.build(bench)


def query(statement: str, parameters: Mapping[str, object] | None = None, corpus: str | None = None) -> "Table":
    """Run read-only SQL on the published warehouse, or else on a corpus. `$name` in it stands for a parameter."""
    from ..warehouse import query

    if corpus is not None:
        return open_corpus(corpus).query(statement, parameters)
    return query.query(Home.open(), statement, parameters)
