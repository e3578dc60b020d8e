"""What Prefect's UI shows of a run: its name, and its results as tables. None holds a text that was checked."""

from dataclasses import asdict

from prefect import get_client
from prefect.artifacts import create_table_artifact
from prefect.runtime import flow_run

from ..tasks.report.summary import Summary, Sweep


def name_run(name: str) -> None:
    with get_client(sync_client=True) as client:
        client.update_flow_run(flow_run.id, name=name)


def show_results(results: Summary | Sweep) -> None:
    if isinstance(results, Summary):
        tables = {"scores": results.scores, "flagged-rates": results.rates, "alarms": results.dates.alarms}
        tables["span-scores"] = results.span_scores
    else:
        tables = {"dates": results.dates, "alarms": results.alarms}
    records = {name: [*map(asdict, rows)] for name, rows in tables.items()}
    for name, it in results.tables.items() if isinstance(results, Summary) else ():
        records[name] = [dict(zip(it.columns, row, strict=True)) for row in it.rows]
    for name, rows in records.items():
        if rows:
            table = [{column: _cell(value) for column, value in row.items()} for row in rows]
            create_table_artifact(table, key=f"factspan-{name}", description=name.replace("-", " ").capitalize())


def _cell(value: object) -> object:
    return round(value, 4) if isinstance(value, float) else value if isinstance(value, int | None) else str(value)
