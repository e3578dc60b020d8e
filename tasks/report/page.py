"""The report: one HTML file that needs no network, with a bounded part of the warehouse."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import Any

import duckdb
from markupsafe import Markup

from ... import sql
from ...warehouse.database import records
from ...warehouse.home import Home, written_whole
from ...warehouse.lake import Lake
from ...warehouse.locks import locked
from ...warehouse.query import connect
from ..datasets.output_files import check_destination, opened
from ..nightly.calendar import date_ranges
from ..verdicts import SoftSpan, Span
from . import charts, shading
from .status import read_status
from .templating import templates

EXPERIMENTS = 12
DAYS = 366
TRENDS = 18
ROWS = 60
CELLS = 400
EXAMPLES = 300
EXAMPLE_BYTES = 3_500_000
"""Shared among the experiments."""


@dataclass(frozen=True)
class Part:
    """The first rows of a result, and how many it has in all."""

    rows: list[Any]
    total: int

    @classmethod
    def of(cls, rows: list[Any], most: int = ROWS) -> Part:
        return cls(rows[:most], len(rows))


def write_report(home: Home, out: Path | None = None) -> Path:
    check_destination(out, [], ".html", ".htm")
    # The lock keeps `forget` from deleting a text between its being read and its being written here.
    with locked(home, "flows", shared=True), opened(out or home.report) as file:
        try:
            file.write(_render(home))
        except duckdb.CatalogException, duckdb.BinderException:
            from ...warehouse.publishing import publish

            # An earlier release built the warehouse, with fewer tables.
            publish(Lake(home), afresh=True)
            file.write(_render(home))
    return out or home.report


def _render(home: Home) -> str:
    with connect(home) if home.warehouse.exists() else nullcontext() as connection:
        found = Part.of(_read(connection, "page/experiments") if connection else [], EXPERIMENTS)
        sections = [_section(connection, it, EXAMPLE_BYTES // len(found.rows)) for it in found.rows if connection]
        months = _read(connection, "examples/tokens_and_time") if connection else []
    return (
        templates()
        .get_template("report.html")
        .render(
            experiments=Part(sections, found.total),
            months=Part.of(sorted(months, key=lambda row: row["month"], reverse=True)),
            written_at=datetime.now(UTC),
            library=_chart_library(home) if sections else "",
            schedules={it.experiment: it for it in read_status(Lake(home), datetime.now(UTC)).schedules},
            charts=charts,
            date_ranges=date_ranges,
            days=DAYS,
        )
    )


def _section(connection: duckdb.DuckDBPyConnection, experiment: dict[str, Any], budget: int) -> dict[str, Any]:
    run, name = {"run_id": experiment["run_id"]}, {"experiment": experiment["name"]}
    dated = {**name, "run_date": experiment["run_date"], "days": DAYS}
    trends = _read(connection, "page/trends", **dated) if experiment["date_count"] > 1 else []
    return experiment | {
        "boards": _by(_read(connection, "page/board", **run), ROWS, "measure", "way"),
        "rates": Part.of(_read(connection, "page/rates", **run)),
        "grids": _by(_read(connection, "page/grid", **run), CELLS, "measure"),
        "breakdowns": _by(_read(connection, "page/breakdowns", **run), CELLS, "measure"),
        "trends": Part.of(trends, TRENDS),
        "alarms": Part.of(_read(connection, "page/alarms", **name)),
        "gates": _read(connection, "page/gates", run_id=experiment["last_run_id"]),
        "failures": Part.of(_read(connection, "page/failures", **name)),
        "costs": Part.of(_read(connection, "page/costs", **run)),
        "examples": _examples(_read(connection, "page/examples", **run, most=EXAMPLES), budget),
    }


def _examples(rows: Sequence[dict[str, Any]], budget: int) -> Part:
    kept, template = [], templates().get_template("example.html")
    for row in rows:
        text, soft = row["text"], [SoftSpan(**it) for it in row["soft_labels"] or ()]
        hard, gold = ([Span(**it) for it in row[name] or ()] for name in ("hard_labels", "gold_spans"))
        shown = shading.window(len(text), hard or gold)
        found, labelled = shading.pieces(text, shown, hard, soft), shading.pieces(text, shown, gold)
        html = template.render(row, shown=shown, found=found, labelled=labelled)
        if (budget := budget - len(html.encode())) < 0:
            break
        kept.append({"html": Markup(html), **row})
    kept.sort(key=lambda row: (not row["hard_labels"], not row["claims"]))
    return Part(kept, rows[0]["total"] if rows else 0)


def _read(connection: duckdb.DuckDBPyConnection, name: str, **parameters: object) -> list[dict[str, Any]]:
    return records(connection.execute(sql.read(name), parameters))


def _by(rows: list[dict[str, Any]], most: int, *keys: str) -> list[Part]:
    return [Part.of([*its], most) for _, its in groupby(rows, key=lambda row: [row[key] for key in keys])]


def _chart_library(home: Home) -> Markup:
    """Bundling it takes longer than the rest of the report, so it is kept."""
    file = home.folder("charts") / f"{version('vl-convert-python')}.js"
    if not file.exists():
        with written_whole(file) as draft:
            draft.write_text(_bundle(), encoding="utf-8")
    return Markup(file.read_text(encoding="utf-8"))


@cache
def _bundle() -> str:
    import vl_convert

    return vl_convert.javascript_bundle()  # pyright: ignore[reportCallIssue]
