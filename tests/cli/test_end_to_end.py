"""The main job as a user runs it: from a built wheel, outside the checkout, with real models and a real server."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest
from builders import eventually, is_gone, jsonl, rows

pytestmark = pytest.mark.models

ROOT = Path(__file__).parents[2]
MAIN = "from factspan.cli import main; import sys; code = main.main(); print(main.__file__); sys.exit(code)"

# Python imports this file at its start, so it also watches the server's process.
NO_NETWORK = """
import sys

def watch(event, arguments):
    address = {"socket.connect": 1, "socket.sendto": 1, "socket.getaddrinfo": 0, "socket.gethostbyname": 0}.get(event)
    if address is not None and not (address and isinstance(arguments[1], str)):
        host = arguments[1][0] if address else arguments[0]
        with open(__file__ + ".hosts", "a") as file:
            print(host.decode() if isinstance(host, bytes) else host, file=file)
        if host not in ("127.0.0.1", b"127.0.0.1"):
            raise OSError("There is no network.")

sys.addaudithook(watch)
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, folder / "source"], check=True
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_the_sample_runs_quietly_then_loads_no_model_and_needs_no_network(wheel, tmp_path):
    assert {path.name.partition("-")[0] for path in wheel.iterdir()} == {"factspan"}

    def run(*arguments, **environment):
        environment = {**os.environ, "PYTHONPATH": str(wheel), **environment}
        done = subprocess.run(
            [sys.executable, "-c", MAIN, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        assert str(wheel) in done.stdout
        return done

    first = run("run")
    ours = re.compile(r"Running sample|Next:|  factspan |.*%\||warning: smol/|$")
    assert [line for line in first.stderr.splitlines() if not ours.match(line)] == []
    scores = {
        name: (accuracy, coverage)
        for name, accuracy, coverage in rows(
            "select detector, claim_accuracy, coverage from scores where scoring = 'spans'"
        )
    }
    assert scores["evidence"][0] > 0.9
    assert scores["smol/vote"][1] > 0
    assert len(rows("select distinct stage from gate_results")) == 6

    # No model can be loaded onto a device that does not exist.
    run("run", FACTSPAN_DEVICE="nowhere")
    assert rows("select sum(computed_count) from detectors natural join runs where is_latest") == [(0,)]
    assert rows("select count(distinct run_id) from scores group by detector, scoring, claim_accuracy, coverage") == [
        (2,)
    ] * len(rows("from leaderboard"))

    (tmp_path / "guard").mkdir()
    (tmp_path / "guard/sitecustomize.py").write_text(NO_NETWORK)
    guard = {"PYTHONPATH": f"{wheel}:{tmp_path / 'guard'}"}
    claims = [{"text": "Chess has 64 squares", "is_false": False}, {"text": "Canberra is in Peru", "is_false": True}]
    text = "Chess has 64 squares while Canberra is in Peru."
    run("run", "--data", jsonl(tmp_path / "new.jsonl", [{"text": text, "claims": claims}]), **guard)
    assert len(rows("from detectors natural join runs where is_latest and computed_count > 0")) == 4
    texts = jsonl(tmp_path / "texts.jsonl", [{"text": "The shop opens at ten.", "source": "The shop opens at nine."}])
    assert '"hallucinated": true' in run("check", texts, **guard).stdout
    run("init", **guard)
    assert "Canberra is in" in Path(run("report", **guard).stdout.splitlines()[0]).read_text()
    assert set((tmp_path / "guard/sitecustomize.py.hosts").read_text().split()) == {"127.0.0.1"}


def test_a_killed_run_leaves_no_server():
    code = (
        "from factspan.flows.server import prefect_server; from factspan.warehouse.home import Home\n"
        "with prefect_server(Home.open()): print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        [server] = psutil.Process(parent.pid).children()
        assert {found.laddr.ip for found in server.net_connections() if found.status == "LISTEN"} == {"127.0.0.1"}
        parent.kill()
    eventually(lambda: is_gone(server))
