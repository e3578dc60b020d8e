"""Runs a Great Expectations suite on a frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import great_expectations as gx
import polars as pl
from great_expectations.data_context.types.base import DataContextConfig, InMemoryStoreBackendDefaults
from great_expectations.expectations import ExpectColumnValuesToBeInSet, ExpectColumnValuesToBeUnique
from great_expectations.expectations.expectation import Expectation

Stage = Literal["claims", "logs", "dataset", "fresh", "evidence", "completions", "verdicts", "marts"]

WHOLE_RUN = "run"
_EXAMPLES = 3


@dataclass(frozen=True)
class GateResult:
    stage: Stage
    subject: str
    check_name: str
    passed: bool
    row_count: int
    failed_count: int
    detail: str | None

    def __str__(self) -> str:
        return f"{self.stage} gate, {self.check_name}: {self.detail}"


def holds(column: str, mostly: float = 1) -> Expectation:
    """The column is true in every row, or in at least this share of them."""
    return ExpectColumnValuesToBeInSet(column=column, value_set=[True], mostly=mostly)


def unique(column: str) -> Expectation:
    return ExpectColumnValuesToBeUnique(column=column)


def run_suite(stage: Stage, subject: str, frame: pl.DataFrame, checks: Mapping[str, Expectation]) -> list[GateResult]:
    """Check a frame whose `row` column names each row for the user."""
    config = DataContextConfig(
        store_backend_defaults=InMemoryStoreBackendDefaults(),
        progress_bars={"globally": False},  # pyright: ignore
        analytics_enabled=False,
    )
    context = gx.get_context(project_config=config, mode="ephemeral")
    # Great Expectations skips nulls, and a check that could not be computed has not passed.
    frame = frame.with_columns(pl.col(pl.Boolean).fill_null(False))
    asset = context.data_sources.add_pandas(stage).add_dataframe_asset(stage)
    batch = asset.add_batch_definition_whole_dataframe(stage).get_batch({"dataframe": frame.to_pandas()})
    suite = gx.ExpectationSuite(stage, [check.copy(update={"meta": {"name": name}}) for name, check in checks.items()])

    results = []
    for outcome in batch.validate(suite, result_format="SUMMARY").results:
        assert outcome.expectation_config
        failed_count = outcome.result.get("unexpected_count", 0 if outcome.success else frame.height)
        examples = frame["row"].gather(outcome.result.get("partial_unexpected_index_list", [])[:_EXAMPLES])
        detail = f"{failed_count:,} of {frame.height:,} rows fail"
        if len(examples):
            detail += f", such as {'; '.join(examples)}"
        name = outcome.expectation_config.meta["name"]
        passed = bool(outcome.success)
        results.append(GateResult(stage, subject, name, passed, frame.height, failed_count, None if passed else detail))
    return results
