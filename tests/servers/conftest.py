"""Real vLLM and a real Ray cluster. scripts/test-servers runs these in a network namespace that has only loopback."""

import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest


@pytest.fixture(autouse=True, scope="session")
def only_loopback():
    if [name for name, interface in psutil.net_if_stats().items() if interface.isup] != ["lo"]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs a network of only loopback: scripts/test-servers")


@pytest.fixture
def start():
    """Starts `factspan run`, and kills what is left of it afterwards."""
    flows = []

    def start(file, **environment):
        command = [Path(sys.executable).with_name("factspan"), "run", file]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        flows.append(psutil.Popen(command, env={**os.environ, **environment}, **pipes))
        return flows[-1]

    yield start
    for flow in flows:
        if flow.poll() is None:
            flow.kill()
