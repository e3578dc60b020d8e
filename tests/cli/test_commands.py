import csv
import io
import json
import subprocess
import sys

import pytest
from builders import SAMPLE, experiment, jsonl, publish

from factspan.api import Verdict
from factspan.cli.main import main

CLAIMS = str(SAMPLE / "claims.jsonl")


def refusal(capsys, *arguments):
    assert main([*map(str, arguments)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    return printed.err


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"data": {"fever": "absent.jsonl"}}, "absent.jsonl: No such file"),
        ({"data": {"fever": "bad.jsonl"}}, "bad.jsonl, line 1: `claim` is missing"),
        ({"data": {"fever": CLAIMS, "size": 17}}, "there are 16 true and 16 false"),
        ({"data": {"fever": CLAIMS, "size": 0}}, "`data.size`"),
        ({"data": {"fevre": CLAIMS}}, "unknown key `data.fevre`"),
        ({"model": []}, "unknown key `model`"),
        ({"models": ["./no/such/model"]}, "The model ./no/such/model is not"),
        ({"prompts": ["v4"]}, "`v4` is none of fact, v1, v2, v3"),
        ({"prompts": [{"name": "p", "file": "bad.jsonl", "task": "mark"}]}, "a prompt needs {text}"),
        ({"prompts": ["v1", "v1"], "votes": []}, "two detectors or votes are named `first/v1`"),
        ({"detectors": ["tagged"]}, "Unknown detector `tagged`"),
        ({"detectors": ["evidence"]}, "the corpus default is empty"),
        ({"corpus": {"name": "c", "add": ["absent"]}}, "absent: No such file"),
        ({"votes": [{"members": ["first/v1", "second/v1"]}]}, "names `second/v1`"),
        ({"votes": [{"over": "prompts", "quorum": 3}]}, "quorum of 3 and only 2 members"),
    ],
)
def test_a_bad_experiment_gets_one_message_before_anything_runs(tmp_path, capsys, home, sections, message):
    jsonl(tmp_path / "bad.jsonl", [{"id": 1, "label": "REFUTES"}])
    assert message in refusal(capsys, "run", experiment(tmp_path, **sections))
    assert [path.name for path in home.root.iterdir() if path.suffix != ".lock"] == ["format.json"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("data: [", "line 1: not valid YAML"),
        ("- a", "a YAML mapping"),
        ("data: 1\ndata: 2", "line 2: not valid YAML: `data` is given twice"),
    ],
)
def test_bad_yaml_is_named(tmp_path, capsys, content, message):
    (tmp_path / "bad.yaml").write_text(content)
    assert message in refusal(capsys, "run", tmp_path / "bad.yaml")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "absent"], "no such built-in experiment"),
        (["run", "--date", "1/2/2027"], "YYYY-MM-DD"),
        (["sql", "select 1"], "Nothing is published"),
        (["check", "absent.csv"], "absent.csv: No such file"),
        (["check", "in.jsonl", "--out", "in.jsonl"], "would replace the input"),
        (["check", "in.jsonl", "--out", "absent/out.jsonl"], "not a folder"),
        (["build", "lucifer-a", "--fever", CLAIMS, "--out", "in.jsonl"], "Choose a smaller size"),
    ],
)
def test_bad_usage_gets_one_message_and_loses_nothing(tmp_path, capsys, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    before = jsonl(tmp_path / "in.jsonl", [{"text": "Ann sings."}]).read_bytes()
    assert message in refusal(capsys, *arguments)
    assert (tmp_path / "in.jsonl").read_bytes() == before


def test_stored_text_stays_text_in_each_format(lake, capsys):
    publish(lake)

    def printed(style):
        assert main(["sql", "select '=1+1' as a, -1 as b, [chr(27)] as c, chr(27) as c", "--format", style]) == 0
        return capsys.readouterr().out

    assert json.loads(printed("json")) == [{"a": "=1+1", "b": -1, "c": ["\x1b"], "c_": "\x1b"}]
    assert list(csv.reader(io.StringIO(printed("csv"))))[1][:2] == ["'=1+1", "-1"]
    assert "\x1b" not in printed("table")


@pytest.mark.models
def test_a_built_set_is_checked_against_loaded_pages_without_prefect(tmp_path):
    commands = [
        ["corpus", "add", str(SAMPLE / "pages.jsonl")],
        ["build", "lucifer-a", "--fever", CLAIMS, "--size", "4", "--seed", "3", "--out", "set.jsonl"],
        ["check", "set.jsonl", "--out", "verdicts.jsonl"],
    ]
    code = f"import sys; from factspan.cli.main import main; assert not any(map(main, {commands}))"
    code += "; assert 'prefect' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    built, verdicts = (
        [*map(json.loads, (tmp_path / name).read_text().splitlines())] for name in ("set.jsonl", "verdicts.jsonl")
    )
    for found, row in zip(verdicts, built, strict=True):
        [(start, end)] = row["hard_labels"]
        assert found["id"] == row["id"] and found["hard_labels"]
        assert all(start <= first < last <= end for first, last in found["hard_labels"])
    assert list(verdicts[0])[:7] == ["id", "status", "score", "hallucinated", "hard_labels", "soft_labels", "claims"]


class Backwards:
    def detect(self, items):
        return [Verdict(item.id, "no_claims") for item in reversed(items)]


def test_verdicts_in_the_wrong_order_are_not_written(tmp_path, capsys):
    texts = jsonl(tmp_path / "in.jsonl", [{"text": "Ann sings."}, {"text": "Bo acts."}])
    assert main(["check", str(texts), "--detector", f"{__name__}:Backwards"]) == 1
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import sys; sys.exit(0)", "cannot be imported: SystemExit"),
        ("Other = 1", "cannot be imported: KeyError: 'Mine'"),
        ("from neighbour import Mine", "cannot be built with no arguments: TypeError"),
    ],
)
def test_a_detectors_file_that_does_not_work_gets_one_message(tmp_path, capsys, monkeypatch, code, message):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "neighbour.py").write_text("class Mine:\n def __init__(self, key): ...\n def detect(self, items): ...")
    (tmp_path / "mine.py").write_text(code)
    texts = jsonl(tmp_path / "in.jsonl", [{"text": "Ann sings."}])
    assert message in refusal(capsys, "check", texts, "--detector", f"{tmp_path}/mine.py:Mine")
