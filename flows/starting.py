"""Writes a user's first experiment, with its schema, and with model-written example data where they name none."""

import json
import logging
import os
from datetime import UTC, datetime
from pathlib import Path

from ..tasks.nightly.calendar import DAY
from ..warehouse.errors import InputError
from .catalog import BUILT_IN

log = logging.getLogger(__name__)

FOLDER = Path(__file__).with_name("starters")
CASES = ("benchmark", "texts", "logs", "mushroom", "hallucigen")
_SCHEMA = "factspan.schema.json"


def write_starter(case: str, data: str | None, out: Path) -> list[Path]:
    """Returns the files that it wrote. It replaces none but the schema."""
    from ..tasks.datasets.output_files import check_destination, opened
    from ..tasks.experiment_schema import experiment_schema
    from ..tasks.report.templating import templates
    from ..tasks.validation import reading

    check_destination(out, [], ".yaml", ".yml")
    if out.exists():
        raise InputError(f"{out}: it exists. Choose another name with --out.")
    if data and _is_path(data, case) and case != "logs" and not Path(data).exists():
        log.warning("%s is not there yet.", data)
    path, examples = (_from(out.parent, data, case), {}) if data else _example(case)
    body = templates(FOLDER).get_template(f"{case}.yaml").render(data=_quoted(path), is_example=not data)
    texts = {out.parent / name: file.read_text("utf-8") for name, file in examples.items()}
    texts = {file: text for file, text in texts.items() if not file.exists()}
    texts[out.with_name(_SCHEMA)] = json.dumps(experiment_schema(), indent=1) + "\n"
    texts[out] = f"# yaml-language-server: $schema={_SCHEMA}\n{body}"
    for file, text in texts.items():
        with reading(file.parent):
            file.parent.mkdir(parents=True, exist_ok=True)
        with opened(file) as stream:
            stream.write(text)
    return [*reversed(texts)]


def _example(case: str) -> tuple[str, dict[str, Path]]:
    """What the experiment names as its data, and the files to copy."""
    sample, yesterday = BUILT_IN["sample"].with_suffix(""), datetime.now(UTC).date() - DAY
    fever = {f"example/{name}.jsonl": sample / f"{name}.jsonl" for name in ("claims", "pages")}
    return {
        "benchmark": ("example/claims.jsonl", fever),
        "texts": ("example/answers.jsonl", {"example/answers.jsonl": FOLDER / "answers.jsonl"}),
        "logs": ("example/{date}.jsonl", {f"example/{yesterday}.jsonl": FOLDER / "answers.jsonl"}),
        "mushroom": ("validation", {}),
        "hallucigen": ("example/pairs.jsonl", {"example/pairs.jsonl": FOLDER / "pairs.jsonl"}),
    }[case]


def _from(folder: Path, data: str, case: str) -> str:
    """A path is given from the working folder, and written from the experiment's. A name or an address stays."""
    return os.path.relpath(data, folder) if _is_path(data, case) and not data.startswith(("/", "~")) else data


def _is_path(data: str, case: str) -> bool:
    return case == "logs" or Path(data).exists() or bool(Path(data).suffix and "://" not in data)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
