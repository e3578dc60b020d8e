import os
import secrets
import subprocess
import sys
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import psutil
import pytest
from builders import SAMPLE, SMOL, eventually, experiment, rows
from huggingface_hub import constants

ADDRESS = "127.0.0.1:6390"
TABLES = ("items", "gold_claims", "verdicts", "claim_outcomes", "metrics", "scores", "detectors", "gate_results")


def kill_node(node):
    """All at once, as when a machine loses power."""
    processes = [node, *node.children(recursive=True)] if node.poll() is None else []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            psutil.Process.kill(process)
    node.wait()


@pytest.fixture
def cluster(tmp_path_factory, monkeypatch):
    """A head and a second node, with one core each. Their store is not the flow's."""
    folder = tmp_path_factory.mktemp("ray")
    # Without this file a head probes for a cloud, and without the variable it listens beyond loopback.
    (folder / "ray_bootstrap_config.yaml").write_text("{}")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    environment = {
        **os.environ,
        "HOME": str(folder),
        "RAY_USAGE_STATS_ENABLED": "0",
        "FACTSPAN_HOME": str(folder / "no"),
    }
    environment["HF_HUB_CACHE"] = constants.HF_HUB_CACHE
    nodes = []
    try:
        for role in (["--head", "--port=6390", "--include-dashboard=false"], [f"--address={ADDRESS}"]):
            sizes = ["--num-cpus=1", "--object-store-memory=200000000", "--node-ip-address=127.0.0.1"]
            command = [Path(sys.executable).with_name("ray"), "start", "--block", *role, *sizes]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            nodes.append(psutil.Popen(command, env={**environment, "PYTHONUNBUFFERED": "1"}, **pipes))
            said = "".join(takewhile(lambda line: "Ray runtime started" not in line, nodes[-1].stdout))
            assert "Error" not in said, said
            # `ray start` joins a cluster only with this on. The namespace still leaves the node nothing but loopback.
            environment["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "1"
        yield nodes
        assert not (folder / "no").exists()
    finally:
        for node in nodes:
            kill_node(node)


def tables():
    latest = "run_id = (select run_id from runs where is_latest)"
    found = {name: rows(f"select * exclude (run_id) from {name} where {latest} order by all") for name in TABLES}
    return found | {
        "completions": rows("select * exclude (duration_seconds, created_at) from completions order by all")
    }


def has_a_model(node):
    return any(
        "libtorch" in part.path for it in node.children(True) if "serve" in it.name() for part in it.memory_maps()
    )


def test_two_nodes_give_one_machines_tables_also_when_one_is_killed(tmp_path, start, cluster, monkeypatch):
    data = {"fever": str(SAMPLE / "claims.jsonl"), "size": 16}
    model = {**SMOL, "dtype": "float32", "shard_size": 2}
    file = experiment(tmp_path, data=data, models=[model], gates={"min_parse_rate": 0})
    alone = start(file)
    assert alone.wait(400) == 0, alone.stdout.read()
    expected = tables()
    assert len(expected["completions"]) == 32

    for name in ("whole", "killed"):
        monkeypatch.setenv("FACTSPAN_HOME", str(tmp_path / name))
        parts = tmp_path / name / "lake" / "completions"
        flow = start(file, FACTSPAN_RAY_ADDRESS=ADDRESS)
        eventually(lambda: len([*parts.glob("*.parquet")]) >= 3 or flow.poll() is not None, 400)  # noqa: B023
        assert flow.poll() is None, flow.stdout.read()
        assert all(map(has_a_model, cluster))
        if name == "killed":
            kill_node(cluster[1])
            assert len([*parts.glob("*.parquet")]) < 12
        assert flow.wait(400) == 0, flow.stdout.read()
        assert tables() == expected
        assert len([*parts.glob("*.parquet")]) == 16


@pytest.mark.parametrize("address", ["127.0.0.1:1", "local", "auto"])
def test_factspan_never_starts_a_cluster_of_its_own(tmp_path, start, address):
    flow = start(experiment(tmp_path), FACTSPAN_RAY_ADDRESS=address, RAY_TMPDIR=str(tmp_path))
    assert flow.wait(200) == 2
    assert "no Ray cluster can be joined" in flow.stdout.read()
