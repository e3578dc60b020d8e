"""The data dictionary, as Markdown, from the comments in the published warehouse."""

from itertools import groupby

from ... import sql
from ...warehouse.home import Home
from ...warehouse.marts import MARTS
from ...warehouse.query import query


def data_dictionary(home: Home) -> str:
    rows = query(home, sql.read("report/dictionary"), {"tables": list(MARTS)}).rows
    lines = ["# Data dictionary", "", "`factspan dictionary` writes this page from the warehouse's comments."]
    for (table, grain), columns in groupby(rows, key=lambda row: row[:2]):
        lines += ["", f"## {table}", "", grain, "", "| Column | Type | |", "|---|---|---|"]
        lines += [f"| `{name}` | {kind} | {comment} |" for _, _, name, kind, comment in columns]
    return "\n".join(lines) + "\n"
