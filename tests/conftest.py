import logging
import shutil
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from builders import lacking
from chat_server import ChatServer
from hypothesis import HealthCheck, settings

from factspan.tasks.inference import engines
from factspan.tasks.inference.requests import Completion
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FACTSPAN_HOME", str(tmp_path / "home"))
    return Home.open()


@pytest.fixture(autouse=True)
def restore_logging(monkeypatch):
    """The command line takes over factspan's logger."""
    monkeypatch.setattr(logging.getLogger("factspan"), "handlers", [])
    monkeypatch.setattr(logging.getLogger("factspan"), "propagate", True)


@pytest.fixture
def lake(home):
    return Lake(home)


@pytest.fixture(scope="session")
def chromium():
    return shutil.which("chromium") or lacking("Chromium: run scripts/install-chromium")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "papers").is_dir():
        lacking("the papers and data in ../shared")
    return folder


@pytest.fixture
def script(monkeypatch):
    """Replaces the engine with `script.reply(model name, prompt)`, and records each request in `script.calls`."""

    class Script:
        calls = []

        @staticmethod
        def reply(model, prompt):
            return "<<START>>" + prompt.rpartition("Text: ")[2].partition("\n")[0] + "<<END>>"

    @contextmanager
    def open_engine(model, *_):
        def answer(request):
            reply = Script.reply(model.name, request.prompt)
            text, probs = ("", reply) if request.choices else (reply, None)
            return Completion(request.key, text, "stop", 1, 1, choice_probs=probs)

        def complete(requests):
            Script.calls += [(model.name, request.prompt) for request in requests]
            return [answer(request) for request in requests]

        yield SimpleNamespace(complete=complete, lanes=1, failure=None)

    monkeypatch.setattr(engines, "open_engine", open_engine)
    monkeypatch.setattr(engines, "require_engine", lambda model: None)
    return Script


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from factspan.flows.server import prefect_server

    with prefect_server(Home.open(tmp_path_factory.mktemp("server"))):
        yield


@pytest.fixture
def chat():
    with ChatServer() as server:
        yield server
        server.shutdown()
