"""The commands that read the warehouse and hand it on."""

import sys
from argparse import Namespace, _SubParsersAction
from pathlib import Path

from .. import api
from . import printing


def add_commands(jobs: _SubParsersAction) -> None:
    report = jobs.add_parser("report", help="write the results as one HTML file that needs no network")
    report.add_argument("--out", type=Path, metavar="FILE", help="an .html file (default: in FACTSPAN_HOME)")
    report.set_defaults(command=lambda options: print(api.report(options.out)))

    sql = jobs.add_parser("sql", help="query the warehouse")
    sql.add_argument("query", help="read-only SQL, or - to read it from standard input")
    sql.add_argument("--format", choices=printing.FORMATS, default="table")
    sql.add_argument("--corpus", help="query this corpus in place of the warehouse")
    sql.set_defaults(command=_sql)

    export = jobs.add_parser("export", help="write a table as a file, or a built dataset as a Hugging Face folder")
    export.add_argument("what", help="a table's name, a query, - to read one, or a built .jsonl file")
    export.add_argument("--out", type=Path, required=True, help=".csv, .parquet, .md or .tex, or a dataset's folder")
    export.set_defaults(command=_export)


def _statement(given: str) -> str:
    return sys.stdin.read() if given == "-" else given


def _sql(options: Namespace) -> None:
    printing.print_table(api.query(_statement(options.query), corpus=options.corpus), options.format)


def _export(options: Namespace) -> None:
    if options.what.lower().endswith(".jsonl"):
        api.export_dataset(options.what, options.out)
    else:
        api.export(_statement(options.what), options.out)
    printing.note(f"Wrote {options.out}")
