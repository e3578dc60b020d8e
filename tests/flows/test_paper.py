"""The built-in `paper` experiment, with its models scripted."""

import pytest
from builders import model_folder, rows

from factspan.cli.main import main
from factspan.flows.catalog import read_experiment
from factspan.tasks.inference.hub import Checkpoint

TABLE = """text,claim1,claim2,combination
Owls are fish while the sea is salty.,Owls are fish.,The sea is salty.,FT
Ice is cold while the sun is small.,Ice is cold.,The sun is small.,TF
"""


@pytest.fixture
def data(tmp_path):
    (tmp_path / "mine.csv").write_text(TABLE)
    return str(tmp_path / "mine.csv")


@pytest.fixture
def found(tmp_path, monkeypatch):
    def resolve(model, revision=None):
        return Checkpoint(model_folder(tmp_path, model.replace("/", "-")), "1")

    monkeypatch.setattr(Checkpoint, "resolve", resolve)


def test_it_has_the_grid_and_every_vote_of_table_1():
    paper = read_experiment("paper")
    models, prompts = paper.grid()
    assert (len(models), prompts) == (6, ["fact", "v1", "v2", "v3", "f+v2+v3"])
    assert sorted(len(vote.members) for vote in paper.expanded_votes()) == [3] * 5 + [5] * 4 + [15]
    assert [model.temperature for model in paper.models if model.thinks] == [0.6, 0.6]


@pytest.mark.usefixtures("server", "found")
def test_the_papers_protocol_stands_beside_ours(script, data, capsys):
    def reply(model, prompt):
        text = prompt.rpartition("Text: ")[2].partition("\n")[0]
        if "Rewrite" not in prompt:
            return "<<START>>" + text.replace("fish", "<h>fish</h>").replace("small", "<h>small</h>") + "<<END>>"
        # Two models correct rightly but also swap an article, one copies, and two give no answer.
        corrected = text.replace("fish", "birds").replace("small", "huge").replace("the sea", "a sea")
        return {"osiris": corrected, "mistral": corrected, "ministral": text}.get(model, "No idea.")

    script.reply = reply
    assert main(["run", "paper", "--data", data]) == 0
    scores = {tuple(key): value for *key, value in rows("select detector, scoring, claim_accuracy from scores")}
    assert (scores["osiris/fact", "paper"], scores["osiris/fact", "spans"]) == (0.75, 1)
    # A gate holds this cell back from our scores, and not from the paper's.
    assert (scores["r1-qwen/fact", "paper"], scores.get(("r1-qwen/fact", "spans"))) == (0, None)
    # Two of five is no majority of all members, and is one of the three that answered.
    assert (scores["vote/fact", "paper"], scores["vote/fact", "spans"]) == (0.5, 1)
    assert scores["vote/f+v2+v3", "paper"] == scores["r1-qwen/f+v2+v3", "paper"] == 1
    assert sum(scoring == "paper" for _, scoring in scores) == 30

    table = capsys.readouterr().out.partition("claim accuracy")[2].splitlines()
    assert " ".join(table[2].split()) == "fact 0.75 (1.00) 0.00 (-) 0.00 (-) 0.50 (0.50) 0.75 (1.00) 0.50 (1.00)"


def test_it_can_be_sized_where_its_models_are_out_of_reach(data, capsys, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", data + ".cache")
    assert main(["run", "paper", "--data", data, "--dry-run"]) == 0
    printed = capsys.readouterr()
    [total] = [line.split() for line in printed.out.splitlines() if line.startswith("all")]
    assert (total[1], total[2], total[3][0]) == ("40", "0", "~")
    assert printed.err.count("A run would stop there") == 5
