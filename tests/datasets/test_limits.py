import json

import polars as pl
import pytest

from factspan import api
from factspan.tasks.datasets.item_files import read_rows
from factspan.tasks.experiment import Experiment
from factspan.tasks.limits import NESTING, ROWS


@pytest.mark.parametrize("levels", [NESTING + 1, 600, 100_000])
def test_a_row_that_is_nested_too_deeply_is_named(tmp_path, levels):
    def row(depth):
        return '{"text": "Hi.", "more": ' + "[" * (depth - 1) + "1" + "]" * (depth - 1) + "}\n"

    (file := tmp_path / "rows.jsonl").write_text(row(NESTING) + row(levels))
    with pytest.raises(api.InputError, match="line 2: nested over the limit of 100 levels"):
        read_rows(file)


@pytest.mark.parametrize("ending", ["jsonl", "json", "csv", "parquet"])
def test_too_many_rows_are_refused_before_the_first_is_looked_at(tmp_path, ending):
    file, count = tmp_path / f"rows.{ending}", ROWS + 1
    if ending == "parquet":
        pl.select(text=pl.repeat(1, count)).write_parquet(file)
    else:
        file.write_text(
            {"jsonl": "1\n" * count, "json": json.dumps([1] * count), "csv": "text\n" + "a,b\n" * count}[ending]
        )
    with pytest.raises(api.InputError, match="over the limit of 5,000,000 rows"):
        read_rows(file)


@pytest.mark.parametrize(
    "text",
    [
        "data: " + "[" * 200 + "]" * 200,
        "data: " + "[" * 5000 + "]" * 5000,
        "data: &loop [*loop]",
        "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
        "#" * 1_000_001,
    ],
    ids=["deep", "deeper", "loop", "aliases", "long"],
)
def test_an_experiment_past_a_limit_is_refused(tmp_path, text):
    (file := tmp_path / "trial.yaml").write_text(text)
    with pytest.raises(api.InputError, match="over the limit"):
        Experiment.read(file)
