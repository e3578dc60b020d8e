"""Brings a draft of the warehouse up to date with the lake. Only the runs that it lacks are computed."""

from collections.abc import Collection, Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

import duckdb
import yaml

from .. import sql
from .database import attach, identifier, literal
from .home import FORMAT_VERSION
from .lake import Lake, content_key
from .runs import list_runs
from .schemas import RUN_TABLES
from .statistics import add_functions

# Each list is in the order of dependence. A run's rows in these marts depend on no other run.
STAGING = ("stg_ballots", "stg_baselines", "stg_votes")
RESULT_MARTS = (
    "items",
    "gold_claims",
    "gold_labels",
    "gold_spans",
    "evidence",
    "detectors",
    "verdicts",
    "claim_verdicts",
    "completions",
    "detector_costs",
    "vote_members",
    "vote_verdicts",
    "span_outcomes",
    "span_scores",
    "claim_outcomes",
    "metrics",
    "scores",
    "scores_by_combination",
    "scores_by_part",
    "claims_right",
    "correction_errors",
    "hypotheses",
    "choices",
    "choice_scores",
    "cross_evaluation",
    "evaluator_agreement",
    "position_bias",
    "claim_retrieval",
    "retrieval_recall",
    "wrong_verdicts",
    "flag_counts",
    "detector_comparisons",
    "generator_comparisons",
)
# These are small and read across runs, so each version builds them whole.
HISTORY_MARTS = (
    "runs",
    "gate_results",
    "log_files",
    "set_aside_rows",
    "monitors",
    "alarms",
    "flag_rates",
    "nights",
    "leaderboard",
    "span_leaderboard",
    "warehouse_info",
)
MARTS = (*RESULT_MARTS, *HISTORY_MARTS)

_HISTORY = ("run_events", "forgotten", "gate_results", "log_files", "set_aside_rows", "monitors")
_VERDICTS_AT_ONCE = 300_000


def recipe() -> str:
    """A hash of all that makes marts from the lake. Marts that another recipe made cannot be added to."""
    files = [file for folder in ("staging", "marts", "comparisons") for file in sorted((sql.FOLDER / folder).iterdir())]
    files += [Path(__file__).with_name(f"{name}.py") for name in ("marts", "statistics", "span_metrics")]
    files.append(sql.FOLDER / "comments.yaml")
    return content_key([file.read_text(encoding="utf-8") for file in files])


class Marts:
    """An open draft. Staged runs are in temporary tables, which hide the draft's tables of the same names."""

    def __init__(self, lake: Lake, path: Path) -> None:
        self._lake, is_new = lake, not path.exists()
        self.connection = duckdb.connect(config={"temp_directory": str(path.parent / "spill")})
        attach(self.connection, path, "marts")
        self.connection.execute("use marts")
        self.connection.execute("set enable_progress_bar = false")
        self.connection.execute("set variable format_version = ?", [FORMAT_VERSION])
        add_functions(self.connection)
        self._comments = yaml.safe_load((sql.FOLDER / "comments.yaml").read_bytes())
        self._staged: Collection[str] = ()
        self._held: set[str] = set()
        if is_new:
            self.stage([])
            for name in RESULT_MARTS:
                self._create(name, f"from temp.main.{name}")
        else:
            self._held = {run_id for (run_id,) in self.rows("select run_id from runs where is_current")}

    def rows(self, statement: str, parameters: Mapping[str, object] | None = None) -> list[tuple[Any, ...]]:
        return self.connection.execute(statement, parameters).fetchall()

    def stage(self, run_ids: Collection[str]) -> None:
        """Compute these runs' results, apart from the draft, so that they can be audited."""
        self._staged = run_ids
        for table in set(RUN_TABLES) - {"requests"}:
            self.connection.register(f"lake_{table}", self._lake.read(table, run_ids))
        keys = [key for (key,) in self.rows(sql.read("staging/completion_keys"))]
        self.connection.register("lake_completions", self._lake.look_up("completions", keys))
        for name in STAGING:
            self.connection.execute(f"create or replace temp table {name} as {sql.read(f'staging/{name}')}")
        for name in RESULT_MARTS:
            self.connection.execute(f"create or replace temp table {name} as {sql.read(f'marts/{name}')}")

    def accept(self) -> None:
        """Add what is staged to the draft."""
        self.connection.execute(sql.read("staging/skip_held_completions"))
        for name in RESULT_MARTS:
            self.connection.execute(f"insert into marts.main.{name} from temp.main.{name}")
        self._held.update(self._staged)

    def catch_up(self) -> None:
        """Add the runs that the lake shows as current and the draft lacks, and take out those that were replaced."""
        current = [run.run_id for run in list_runs(self._lake) if run.is_current]
        if missing := [run_id for run_id in current if run_id not in self._held]:
            for run_ids in self._batches(missing):
                self.stage(run_ids)
                self.accept()
        if self._held.difference(current):
            replaced = {"runs": [*self._held.difference(current)]}
            self.rows(sql.read("staging/drop_unread_completions"), replaced)
            for name in set(RESULT_MARTS) - {"completions"}:
                self.rows(f"delete from marts.main.{name} where run_id in (select unnest($runs))", replaced)
        self._held = set(current)

    def finish(self) -> None:
        self.catch_up()
        for name in RESULT_MARTS:
            self.connection.execute(f"drop table if exists temp.main.{name}")
        for table in _HISTORY:
            self.connection.register(f"lake_{table}", self._lake.read(table))
        for name in HISTORY_MARTS:
            self._create(name, sql.read(f"marts/{name}"))
        # Closing would hide a failure to write, such as a full disk.
        self.connection.execute("checkpoint marts")

    def _batches(self, run_ids: list[str]) -> list[list[str]]:
        """Memory holds a batch at a time, however many runs there are."""
        counted = self._lake.read("gate_results", run_ids, ["run_id", "check_name", "row_count"]).to_pylist()
        sizes, total, ends = dict.fromkeys(run_ids, 0), 0, {}
        for check in counted:
            sizes[check["run_id"]] += check["row_count"] if check["check_name"] == "one_verdict_per_item" else 0
        for run_id, size in sizes.items():
            ends[run_id] = total = total + size
        return [list(batch) for _, batch in groupby(run_ids, lambda run_id: ends[run_id] // _VERDICTS_AT_ONCE)]

    def _create(self, name: str, query: str) -> None:
        table, columns = f"marts.main.{name}", self._comments["columns"]
        self.connection.execute(f"create or replace table {table} as {query}")
        statements = [f"comment on table {table} is {literal(self._comments['tables'][name])}"]
        for column in self.connection.table(table).columns:
            comment = columns.get(f"{name}.{column}") or columns[column]
            statements.append(f"comment on column {table}.{identifier(column)} is {literal(comment)}")
        self.connection.execute(";".join(statements))
