"""Takes what is forgotten out of the lake. It can be cut short at any point and done again."""

from collections.abc import Callable, Iterator

import polars as pl
import pyarrow as pa

from .forgotten import Forgotten
from .lake import Lake
from .runs import list_runs
from .schemas import COLUMNS, RUN_TABLES, dataset_of

# A failed request is stored under its key with a suffix.
_KEY_LENGTH = 32
_ROW = pl.concat_str("run_id", "item_id", separator=" ")


def forgotten_items(lake: Lake, forgotten: Forgotten) -> Iterator[tuple[str, str, str]]:
    """The run, id and text of each stored item that a rule names."""
    if not forgotten.names_items:
        return
    runs = {run.run_id: (run.experiment, run.run_date) for run in list_runs(lake)}
    with lake.reading("items") as items:
        for batch in items.to_batches(["run_id", "id", "text"]):
            yield from (row for row in pl.DataFrame(batch).iter_rows() if forgotten.has_item(*runs[row[0]], *row[1:]))


def purge(lake: Lake) -> None:
    """The caller holds the publisher's lock. Rows go before the rows that lead to them, so a second try finds all."""
    lake.sweep()
    runs = [run for run in list_runs(lake) if run.status == "forgotten"]
    items = [*forgotten_items(lake, Forgotten.read(lake))]
    of_run = pl.col("run_id").is_in([run.run_id for run in runs])
    of_item = of_run | _ROW.is_in([f"{run_id} {item_id}" for run_id, item_id, _ in items])

    unread = _keys(lake, of_item)
    unread = unread.filter(~unread.is_in(_keys(lake, ~of_item & pl.col("key").is_in(unread.implode())).implode()))
    _delete(lake, "completions", ["key"], pl.col("key").str.head(_KEY_LENGTH).is_in(unread.implode()))
    # Model scores name no item. They are numbers, and go with the runs during which they were computed.
    left = set(lake.read("items", [run.run_id for run in runs], ["run_id"])["run_id"].unique().to_pylist())
    moment = pl.col("created_at").dt.epoch() / 1e6
    times = [
        (run.started_at.timestamp(), run.ended_at.timestamp()) for run in runs if run.ended_at and run.run_id in left
    ]
    if times:
        _delete(lake, "pair_scores", ["created_at"], pl.any_horizontal(moment.is_between(*it) for it in times))

    # A message may quote an id, or a text through a detector's error.
    touched = of_run | pl.col("run_id").is_in([run_id for run_id, _, _ in items])
    for table, column in (("run_events", "message"), ("gate_results", "detail")):
        quotes = touched & pl.col(column).is_not_null()
        _rewrite(lake, table, ["run_id", column], quotes, lambda rows, hit, column=column: _blanked(rows, hit, column))
    _delete_emptied_groups(lake, {run_id for run_id, _, _ in items}, of_item)
    for table in set(RUN_TABLES) - {"run_events", "items"}:
        names_items = "item_id" in COLUMNS[table]
        _delete(lake, table, ["run_id", "item_id"][: 1 + names_items], of_item if names_items else of_run)
    _delete(lake, "items", ["run_id", "id"], of_item)


def _delete_emptied_groups(lake: Lake, run_ids: set[str], of_item: pl.Expr) -> None:
    """A group's value, such as a user's name, came from its items."""
    items = lake.read("items", run_ids, ["run_id", "id", "groups"]).rename_columns({"id": "item_id"})
    kept = items.filter(pl.DataFrame(items.drop_columns("groups")).select(~of_item).to_series().to_arrow())
    groups = {" ".join((row["run_id"], *group)) for row in kept.to_pylist() for group in row["groups"] or ()}
    columns = ["run_id", "group_column", "group_value"]
    is_emptied = pl.col("run_id").is_in(list(run_ids)) & ~pl.concat_str(columns, separator=" ").is_in(list(groups))
    _delete(lake, "monitors", columns, is_emptied)


def _keys(lake: Lake, wanted: pl.Expr) -> pl.Series:
    """The keys of the completions that the wanted items asked for or were judged by."""
    found = [pl.Series("key", [], pl.String)]
    read = ("completion_key", "claim_completion_keys", "other_completion_keys")
    for table, column in (("requests", "key"), *(("verdicts", column) for column in read)):
        with lake.reading(table) as dataset:
            for batch in dataset.to_batches(["run_id", "item_id", column]):
                rows = pl.DataFrame(batch).rename({column: "key"})
                rows = rows.explode("key") if rows["key"].dtype == pl.List else rows
                found.append(rows.with_columns(pl.col("key").str.head(_KEY_LENGTH)).filter(wanted)["key"].drop_nulls())
    return pl.concat(found).unique()


def _delete(lake: Lake, table: str, columns: list[str], condition: pl.Expr) -> None:
    _rewrite(lake, table, columns, condition, lambda rows, hit: rows.filter((~hit).to_arrow()))


def _blanked(rows: pa.Table, hit: pl.Series, column: str) -> pa.Table:
    values = [None if blank else value for blank, value in zip(hit, rows[column].to_pylist(), strict=True)]
    return rows.set_column(rows.column_names.index(column), column, [pa.array(values, pa.string())])


def _rewrite(
    lake: Lake, table: str, columns: list[str], condition: pl.Expr, change: Callable[[pa.Table, pl.Series], pa.Table]
) -> None:
    for part in lake.parts(table):
        dataset = dataset_of(table, [part])
        frame = pl.DataFrame(dataset.to_table(columns)).rename({"id": "item_id"}, strict=False)
        if (hit := frame.select(condition.fill_null(False)).to_series()).any():
            lake.replace(table, [part], change(dataset.to_table(), hit))
