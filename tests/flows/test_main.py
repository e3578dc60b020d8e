"""The flow's logic, on a real Prefect server, with a scripted engine."""

from datetime import date

import pytest
from builders import experiment, model_folder, rows
from prefect import get_client
from prefect.client.schemas.filters import FlowRunFilter
from prefect.events.worker import EventsWorker
from tenacity import Retrying, stop_after_delay, wait_fixed

from factspan.api import RunError, Span, Verdict
from factspan.flows.main import run_experiment

pytestmark = pytest.mark.usefixtures("server")


def computed():
    return dict(
        rows("select detector, computed_count from detectors natural join runs where is_latest and kind = 'prompt'")
    )


def test_only_new_or_changed_cells_are_computed(tmp_path, script):
    run_experiment(experiment(tmp_path))
    assert computed() == {"first/fact": 8, "first/v1": 8}
    run_experiment(experiment(tmp_path))
    assert len(script.calls) == 16

    prompts = ["fact", "v1", {"name": "mine", "file": "mine.txt", "task": "mark"}]
    for wording in ("Mark {errors}.", "Mark mistakes."):
        (tmp_path / "mine.txt").write_text(wording + "\nText: {input_a}")
        script.calls.clear()
        run_experiment(experiment(tmp_path, prompts=prompts))
        assert computed() == {"first/fact": 0, "first/v1": 0, "first/mine": 8}
        assert [prompt.partition("\n")[0] for _, prompt in script.calls] == [wording] * 8


def test_other_sampling_settings_are_other_work_and_another_batch_size_is_not(tmp_path, script):
    for settings, call_count in (({}, 8), ({"batch_size": 2, "name": "renamed"}, 8), ({"temperature": 0.5}, 16)):
        run_experiment(
            experiment(tmp_path, models=[{"id": model_folder(tmp_path, "first"), **settings}], prompts=["v1"])
        )
        assert len(script.calls) == call_count


def test_there_is_a_task_per_model_prompt_and_shard_and_models_take_turns(tmp_path, script):
    models = [{"id": model_folder(tmp_path, name), "shard_size": 3} for name in ("m", "n")]
    run_experiment(experiment(tmp_path, models=models), date(2026, 5, 1))
    assert [model for model, _ in script.calls] == ["m"] * 16 + ["n"] * 16
    assert rows("select run_date from runs") == [(date(2026, 5, 1),)]
    assert {name for (name,) in rows("select vote from vote_members")} == {"m/vote", "n/vote", "vote/fact", "vote/v1"}

    EventsWorker.drain_all()
    ours = FlowRunFilter(name={"any_": ["trial 2026-05-01"]})
    with get_client(sync_client=True) as client:
        for attempt in Retrying(stop=stop_after_delay(30), wait=wait_fixed(0.5), reraise=True):
            with attempt:
                names = [run.name.rpartition("-")[0] for run in client.read_task_runs(flow_run_filter=ours)]
                assert [names.count(f"generate {model}/{prompt}") for model in "mn" for prompt in ("fact", "v1")] == [
                    3
                ] * 4


def test_a_run_that_breaks_keeps_its_finished_shards(tmp_path, script):
    file = experiment(tmp_path, models=[{"id": model_folder(tmp_path, "first"), "shard_size": 4}])
    echo = script.reply
    script.reply = lambda model, prompt: echo(model, prompt) if len(script.calls) <= 4 else 1 / 0
    with pytest.raises(RunError, match="ZeroDivisionError"):
        run_experiment(file)
    assert rows("select status from runs") == [("failed",)]
    script.reply = echo
    run_experiment(experiment(tmp_path))
    assert computed() == {"first/fact": 4, "first/v1": 8}


def test_a_run_whose_every_detector_is_held_back_fails(tmp_path, script):
    script.reply = lambda model, prompt: "No idea."
    with pytest.raises(RunError, match="No detector passed"):
        run_experiment(experiment(tmp_path))
    assert rows("select count(*) from scores") == [(0,)]


class FirstWord:
    def detect(self, items):
        return [Verdict(item.id, "ok", 1.0, True, (Span(0, 1),)) for item in items]


def test_a_users_class_is_a_detector(tmp_path):
    name = f"{__name__}:FirstWord"
    summary = run_experiment(experiment(tmp_path, models=[], detectors=[name]))
    assert {score.detector: score.sentence_accuracy for score in summary.scores}[name] == 0.5


class Broken:
    def detect(self, items):
        raise OSError("no licence")


def test_a_detector_that_raises_is_held_back_and_the_others_are_scored(tmp_path, script):
    summary = run_experiment(experiment(tmp_path, detectors=[f"{__name__}:Broken"]))
    assert "OSError: no licence" in summary.warnings[0]
    assert "first/vote" in [score.detector for score in summary.scores]
    assert rows("select count(*) from verdicts where status = 'error'") == [(8,)]
