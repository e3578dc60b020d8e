"""The public functions that hand results on."""

from pathlib import Path

from ..warehouse.home import Home


def report(out: Path | str | None = None) -> Path:
    """Write the HTML report, by default in FACTSPAN_HOME, and return its path."""
    from ..tasks.report.page import write_report

    return write_report(Home.open(), None if out is None else Path(out))


def export(table: str, out: Path | str) -> None:
    """Write a table, or the result of a query, to a .csv, .parquet, .md or .tex file."""
    from ..tasks.report.exports import export_table

    export_table(Home.open(), table, Path(out))


def export_dataset(file: Path | str, out: Path | str) -> None:
    """Write a built dataset as a new Hugging Face dataset folder."""
    from ..tasks.report import dataset_folder

    dataset_folder.export_dataset(Path(file), Path(out))
