"""The deployments as users run them: real Prefect servers and workers on loopback, and real models."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import httpx
import psutil
import pytest
from builders import SAMPLE, eventually, experiment, is_gone, jsonl, rows
from nights import day, nightly, write_logs
from prefect import get_client
from prefect.flow_engine import run_flow
from prefect.states import Scheduled

from factspan import api
from factspan.flows.main import refresh_corpus, run_experiment

ROOT, BIN = Path(__file__).parents[2], Path(sys.executable).parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    with subprocess.Popen([*map(str, command)], start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.models
def test_a_worker_publishes_a_scheduled_night_and_a_backfill(tmp_path):
    url = f"http://127.0.0.1:{(port := free_port())}/api"
    environment = os.environ | {"PREFECT_HOME": str(tmp_path), "PREFECT_API_URL": url, "DO_NOT_TRACK": "1"}
    environment |= {"PREFECT_SERVER_ANALYTICS_ENABLED": "false", "PATH": f"{BIN}:{os.environ['PATH']}"}
    http = httpx.Client(base_url=url, trust_env=False)

    def prefect(*arguments):
        subprocess.run([BIN / "prefect", "--no-prompt", *arguments], env=environment, cwd=ROOT, check=True)

    def listed(kind):
        return http.post(f"/{kind}/filter", json={}).json()

    with running(BIN / "prefect", "server", "start", "--no-ui", "--host", "127.0.0.1", "--port", port, env=environment):
        eventually(lambda: http.get("/health").is_success, 120)
        prefect("work-pool", "create", "factspan", "--type", "process")
        prefect("deploy", "--all")
        deployed = {deployment["name"]: deployment for deployment in listed("deployments")}
        assert {deployed[name]["global_concurrency_limit"]["limit"] for name in ("nightly", "backfill", "refresh")} == {
            1
        }
        assert deployed["nightly"]["schedules"][0]["schedule"]["cron"] == "0 4 * * *"

        soon = datetime.now(UTC) + timedelta(seconds=15)
        once = {"rrule": f"DTSTART:{soon:%Y%m%dT%H%M%S}\nRRULE:FREQ=YEARLY"}
        http.patch(f"/deployments/{deployed['nightly']['id']}", json={"schedules": [{"schedule": once}]})
        dates = {"parameters": {"first_date": "2026-03-01", "last_date": "2026-03-02"}}
        http.post(f"/deployments/{deployed['backfill']['id']}/create_flow_run", json=dates).raise_for_status()
        with running(BIN / "prefect", "worker", "start", "--pool", "factspan", env=environment, cwd=tmp_path):
            eventually(lambda: sum(run["end_time"] is not None for run in listed("flow_runs")) == 2, 300)
            yesterday = soon.date() - timedelta(days=1)
            ended = [run for run in listed("flow_runs") if run["end_time"]]
            assert {run["name"]: (run["state_type"], run["auto_scheduled"]) for run in ended} == {
                f"nightly {yesterday}": ("COMPLETED", True),
                "nightly 2026-03-01 to 2026-03-02": ("COMPLETED", False),
            }
            assert {"factspan-scores", "factspan-dates"} <= {artifact["key"] for artifact in listed("artifacts")}
            eventually(
                lambda: f"{yesterday} judge" in {task["name"].rpartition("-")[0] for task in listed("task_runs")}
            )
    assert {day(1), day(2), yesterday} <= {run_date for (run_date,) in rows("select run_date from nights")}
    assert rows("select min(claim_accuracy) > 0.8 from scores where detector = 'evidence'") == [(True,)]


def test_one_command_serves_a_schedule_behind_a_password_and_runs_the_last_night(tmp_path):
    file = nightly(
        tmp_path, data={"fever": str(SAMPLE / "claims.jsonl"), "size": 4}, nightly={"timezone": "Asia/Tokyo"}
    )
    environment, port = os.environ | {"PYTHONPATH": str(ROOT / "tests")}, free_port()
    with running(
        BIN / "factspan", "schedule", file, "--port", port, env=environment, stderr=subprocess.PIPE
    ) as process:
        address, password = re.search(r"at (\S+), password (\S+)", process.stderr.readline().decode()).groups()
        http = httpx.Client(base_url=address, trust_env=False, follow_redirects=True)
        assert (address, http.post("/api/flow_runs/filter").status_code) == (f"http://127.0.0.1:{port}", 401)
        assert "<html" in http.get("/").text
        http.auth = tuple(password.split(":"))

        def states():
            return {run["state_type"]: run for run in http.post("/api/flow_runs/filter").json()}

        eventually(lambda: {"COMPLETED", "SCHEDULED"} <= set(states()), 180)
        assert datetime.fromisoformat(states()["SCHEDULED"]["expected_start_time"]).astimezone(UTC).hour == 19
        assert not api.status().schedules[0].is_overdue
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=60)[1]
        eventually(lambda: all(map(is_gone, children)))


def test_a_late_start_covers_the_day_before_its_scheduled_time(tmp_path, server):
    write_logs(tmp_path, 29)
    parameters = {"experiment": nightly(tmp_path, night={"timezone": "Europe/Oslo"})}
    scheduled = Scheduled(scheduled_time=datetime(2026, 3, 29, 22, 30, tzinfo=UTC))
    with get_client(sync_client=True) as client:
        late = client.create_flow_run(run_experiment, parameters=parameters, state=scheduled)
    run_flow(run_experiment, flow_run=late, parameters=parameters)
    assert rows("select run_date from nights") == [(date(2026, 3, 29),)]


def test_a_refresh_loads_what_changed_and_asks_wikipedia_nothing(tmp_path, server):
    file = experiment(tmp_path, corpus={"add": ["pages.jsonl"]})
    for text in ("A tarn is a hill.", "A tarn is a lake."):
        jsonl(tmp_path / "pages.jsonl", [{"title": "Tarn", "text": text}])
        refresh_corpus(file)
        assert api.query("select text from passages", corpus="default").rows == [(text,)]
