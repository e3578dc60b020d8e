"""How servers are placed on a machine's GPUs. The GPUs are names only, and the engine is scripted."""

import threading
import time
from contextlib import contextmanager

import pytest
from builders import experiment, model_folder, rows

from factspan.api import InputError, RunError
from factspan.flows.main import run_experiment
from factspan.tasks.inference import engines

pytestmark = pytest.mark.usefixtures("server")


@pytest.fixture
def starts(script, monkeypatch):
    """Each start's model, its GPUs, and the GPUs that were busy then."""
    scripted, reply, busy, lock, seen = engines.open_engine, script.reply, set(), threading.Lock(), []

    @contextmanager
    def open_engine(model, gpus, stopped):
        if model.name == "broken":
            raise RunError("broken could not be loaded")
        with lock:
            seen.append((model.name, set(gpus), set(busy)))
            busy.update(gpus)
        with scripted(model) as engine:
            yield engine
        busy.difference_update(gpus)

    script.reply = lambda *given: time.sleep(0.1) or reply(*given)
    monkeypatch.setattr(engines, "open_engine", open_engine)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,5,7")
    return seen


def served(folder, shard_size=256, **gpus):
    models = [
        {"id": model_folder(folder, name), "engine": "vllm", "gpus": count, "shard_size": shard_size}
        for name, count in gpus.items()
    ]
    return experiment(folder, models=models, prompts=["fact"])


def test_models_run_side_by_side_and_never_share_a_gpu(tmp_path, starts):
    run_experiment(served(tmp_path, a=1, b=2, c=3))
    assert sorted((name, len(gpus)) for name, gpus, _ in starts) == [("a", 1), ("b", 2), ("c", 3)]
    assert not any(gpus & busy for _, gpus, busy in starts)
    assert starts[1][1] | starts[1][2] == {"4", "5", "7"}


def test_idle_gpus_take_more_copies_of_a_model(tmp_path, starts, script):
    run_experiment(served(tmp_path, shard_size=1, a=1))
    assert sorted(gpu for _, gpus, _ in starts for gpu in gpus) == ["4", "5", "7"]
    assert len(script.calls) == len(set(script.calls)) == 8


def test_a_model_that_cannot_load_costs_only_its_own_cells(tmp_path, starts):
    assert "broken could not be loaded" in run_experiment(served(tmp_path, broken=3, a=3)).warnings[0]
    assert rows("select detector from scores where kind = 'prompt' and scoring = 'spans'") == [("a/fact",)]


def test_a_model_that_wants_more_gpus_than_there_are_is_refused_before_any_starts(tmp_path, starts):
    with pytest.raises(InputError, match="b wants 4 GPUs, and this machine has 3"):
        run_experiment(served(tmp_path, a=1, b=4))
    assert starts == []
