import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from nights import answers, day, nightly, write_logs

from factspan.cli.main import main
from factspan.flows.catalog import BUILT_IN
from factspan.flows.main import run_experiment
from factspan.flows.starting import CASES
from factspan.tasks.experiment import Experiment
from factspan.tasks.experiment_schema import experiment_schema

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def schema():
    jsonschema.Draft7Validator.check_schema(found := experiment_schema())
    return jsonschema.Draft7Validator(found)


@pytest.mark.parametrize("case", CASES)
def test_a_starter_is_valid_also_with_every_comment_turned_on(tmp_path, monkeypatch, case):
    monkeypatch.chdir(tmp_path)
    assert main(["init", case]) == 0
    text = (file := tmp_path / f"{case}.yaml").read_text()
    beside = json.loads((tmp_path / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]).read_text())
    for version in (text, re.sub(r"(?m)^( +)# ", r"\1", text)):
        file.write_text(version)
        Experiment.read(file)
        jsonschema.validate(yaml.safe_load(version), beside)
    assert main(["init", case]) == 2
    assert file.read_text() == version


def test_a_starter_in_another_folder_finds_the_data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trials").mkdir()
    assert main(["init", "texts", "--data", 'my: "#1".csv', "--out", "trials/one.yaml"]) == 0
    assert Experiment.read(tmp_path / "trials/one.yaml").data.texts.resolve() == tmp_path / 'my: "#1".csv'


def test_the_schema_admits_every_experiment_of_the_project_and_names_no_path(schema):
    files = [*BUILT_IN.values(), *(it for it in ROOT.glob("benchmarks/*.yaml") if "model-written" not in it.name)]
    manual = "".join(page.read_text() for page in ROOT.glob("docs/*.md"))
    for text in [*(file.read_text() for file in files), *re.findall(r"(?s)```yaml\n(.*?)```", manual)]:
        schema.validate(yaml.safe_load(text))
    assert str(BUILT_IN["sample"].parents[2]) not in json.dumps(schema.schema)


@pytest.mark.parametrize(
    "text",
    [
        "modles: []",
        "data: {fever: a, sise: 3}",
        "detectors: [evidnce]",
        "detectors: [{use: tagger, flag_abov: 0.3}]",
        "detectors: [{use: cascade}]",
        "models: [{id: a, engine: llama}]",
        "prompts: [v4]",
        "nightly: {hour: 24}",
    ],
)
def test_the_schema_refuses_a_mistake(schema, text):
    assert not schema.is_valid(yaml.safe_load(text))


def test_help_sql_and_status_import_no_heavy_library(tmp_path, server):
    write_logs(tmp_path, 1, answers(1))
    run_experiment(nightly(tmp_path), day(1))
    code = (
        "import contextlib, sys; from factspan.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['--help'])\n"
        "assert (main(['sql', 'from runs']), main(['status'])) == (0, 1)\n"
        "print(*sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "trial: last night 2026-03-01, OVERDUE" in printed
    heavy = {"prefect", "torch", "transformers", "spacy", "great_expectations", "pandas", "polars", "pyarrow", "numpy"}
    assert heavy.isdisjoint(printed.splitlines()[-1].split())
