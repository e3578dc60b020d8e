import json

import pytest
from builders import SMOL, experiment, jsonl, rows

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import run_experiment
from factspan.tasks.datasets.mushroom import MushroomSet, MushroomSettings

pytestmark = pytest.mark.usefixtures("server")

TEXTS = {
    "en": (" When did the bridge open?", " The bridge opened in 1987.", "The bridge opened in 1932."),
    "zh": ("这座桥是哪年建成的？", "\n这座桥于1987年建成。", "这座桥于1932年建成。"),
    "eu": ("Noiz ireki zuten zubia?", "Zubia 1987an ireki zuten.", "Zubia 1932an ireki zuten."),
}
ROWS = [
    {
        "id": f"val-{lang}-1",
        "lang": lang.upper(),
        "model_input": question,
        "model_output_text": text,
        "hard_labels": [[start := text.index("1987"), start + 4]],
        "soft_labels": [{"start": start, "end": start + 4, "prob": 0.8}],
        "wikipedia_url": "https://example.org/wiki/The_gold_page",
        "model_output_logits": "[1.5]",
    }
    for lang, (question, text, _) in TEXTS.items()
]


def data(folder, records=ROWS):
    references = [{"id": f"val-{lang}-1", "context": texts[2]} for lang, texts in TEXTS.items()]
    files = jsonl(folder / "rows.jsonl", records), jsonl(folder / "references.jsonl", references)
    return {"mushroom": str(files[0]), "references": str(files[1])}


def test_prompts_see_the_question_and_evidence_and_their_vote_is_scored_and_submitted(tmp_path, script, capsys):
    def reply(_, prompt):
        text = next(text for _, text, _ in TEXTS.values() if text in prompt)
        if "Tokens:" in prompt:
            return "no idea" if "Zubia" in text else f"<<START>><h>{text}</h><<END>>"
        return f"<<START>>{text.replace('1987', '1932' if 'Rewrite' in prompt else '<h>1987</h>')}<<END>>"

    script.reply = reply
    run_experiment(experiment(tmp_path, data=data(tmp_path), prompts=["grounded", "v1", "v3"]))

    for question, text, reference in TEXTS.values():
        prompts = [prompt for _, prompt in script.calls if text in prompt]
        assert [(prompt.count(question.strip()), prompt.count(reference)) for prompt in prompts] == [(1, 1)] * 3
    assert "gold_page" not in str(script.calls)
    scores = "select detector, round(iou, 3), round(coverage, 2) from span_leaderboard where lang = 'all'"
    assert sorted(rows(scores)) == [
        ("first/grounded", 1, 1),
        ("first/v1", 1, 1),
        ("first/v3", round((4 / 26 + 4 / 12 + 0) / 3, 3), 0.67),
        ("first/vote", 1, 1),
        ("flag_everything", round((4 / 27 + 4 / 13 + 4 / 25) / 3, 3), 1),
        ("flag_nothing", 0, 1),
    ]
    assert "iou" in str(api.compare("trial").rows)

    assert main(["submission", "trial", "--detector", "first/vote", "--out", str(tmp_path / "out")]) == 0
    assert json.loads((tmp_path / "out/zh.jsonl").read_text()).keys() == {"id", "hard_labels", "soft_labels"}
    scored = {it.lang: it.spearman for it in api.score(tmp_path / "out", tmp_path / "rows.jsonl")[::3]}
    assert scored == pytest.approx(dict(rows("select lang, spearman from span_scores where detector = 'first/vote'")))


@pytest.mark.models
def test_real_models_run_on_the_rows(tmp_path):
    detectors = ["tagger", {"use": "tagger", "name": "never", "flag_above": 1}]
    sections = {"models": [SMOL], "prompts": ["grounded"], "gates": {"min_parse_rate": 0}}
    summary = run_experiment(experiment(tmp_path, data=data(tmp_path), detectors=detectors, **sections))
    scores = {it.detector: it.iou for it in summary.span_scores if it.lang == "all"}
    assert scores["tagger"] > 0.8
    assert scores["never"] == 0
    assert len(rows("from completions where completion_tokens > 0")) == 3


def test_a_split_without_labels_is_published_and_one_with_only_some_is_stopped(tmp_path, script):
    script.reply = lambda _, prompt: prompt.rpartition("Text: ")[2].rpartition("Answer")[0]
    unlabelled = [{key: value for key, value in row.items() if "labels" not in key} for row in ROWS]
    run_experiment(experiment(tmp_path, data=data(tmp_path, unlabelled)))
    assert (len(api.write_submission("trial", "first/v1", tmp_path / "out")), rows("from span_scores")) == (3, [])
    with pytest.raises(api.RunError, match="all_or_none_are_labelled"):
        run_experiment(experiment(tmp_path, data=data(tmp_path, [ROWS[0], *unlabelled[1:]])))


def test_the_datasets_library_gives_the_same_rows_as_files(tmp_path, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")
    (hub := tmp_path / "hub").mkdir()
    file = jsonl(hub / "all.jsonl", ROWS)
    card = "configs:\n- config_name: all\n  data_files:\n  - {split: validation, path: all.jsonl}"
    (hub / "README.md").write_text(f"---\n{card}\n---\n")

    def read(**section):
        return MushroomSet.read(MushroomSettings.of(section, None)).dataset

    assert read(mushroom="validation", repository=str(hub)) == read(mushroom=file)
    assert [item.lang for item in read(mushroom=file, languages="ZH").items] == ["zh"]
    with pytest.raises(api.InputError, match="test cannot be loaded"):
        read(mushroom="test", repository=str(hub))
