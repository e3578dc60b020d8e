"""Starting and ending a server, with a small program in vLLM's place. tests/servers has the real one."""

import subprocess
import sys
import zipfile

import psutil
import pytest
from builders import eventually, is_gone, model_folder

from factspan.api import InputError, RunError
from factspan.cli.main import main
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.tasks.inference.vllm_install import vllm_program
from factspan.tasks.inference.vllm_server import vllm_server

# Like vLLM, it has a child that outlives it. This one ignores SIGTERM too.
SERVER = """
import http.server, os, subprocess, sys
subprocess.Popen(["sh", "-c", "trap '' TERM; sleep 600"])
print(os.environ.get("CUDA_VISIBLE_DEVICES"), *sys.argv, flush=True)
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.headers["Authorization"].endswith(os.environ["VLLM_API_KEY"]) else 401)
        self.end_headers()
http.server.HTTPServer((sys.argv[-3], int(sys.argv[-1])), Handler).serve_forever()
"""


@pytest.fixture
def program(tmp_path, monkeypatch):
    def write(code):
        (tmp_path / "vllm").write_text(f"#!{sys.executable}\n{code}")
        (tmp_path / "vllm").chmod(0o755)
        monkeypatch.setenv("FACTSPAN_VLLM", str(tmp_path / "vllm"))
        return Model.resolve(
            ModelSettings(id=model_folder(tmp_path, "my model; $(x)"), name="m", engine="vllm", gpus=2)
        )

    return write


def test_a_server_gets_its_gpus_and_ends_with_all_its_processes(program):
    model, before = program(SERVER), set(psutil.Process().children(recursive=True))
    with vllm_server(model, 512, ["3", "5"], lambda: False) as server:
        started, log = set(psutil.Process().children(recursive=True)) - before, server.log.read_text()
    assert log.startswith("3,5 ")
    assert "my model; $(x) " in log
    assert "--tensor-parallel-size 2" in log
    assert "--host 127.0.0.1" in log
    assert server.key not in log
    assert len(started) >= 3
    assert all(map(is_gone, started))


def test_no_process_outlives_a_killed_flow(program):
    code = (
        "import sys; from factspan.tasks.inference import model, vllm_server\n"
        "found = model.Model.resolve(model.ModelSettings(id=sys.argv[1], name='m'))\n"
        "with vllm_server.vllm_server(found, 512, [], lambda: False): print(flush=True); input()"
    )
    command = [sys.executable, "-c", code, program(SERVER).settings.id]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as flow:
        flow.stdout.readline()
        started = psutil.Process(flow.pid).children(recursive=True)
        flow.kill()
    assert len(started) >= 3
    eventually(lambda: all(map(is_gone, started)))


def test_a_failed_start_shows_the_cause_and_not_its_echoes(program):
    model = program(
        "print('(EngineCore) ERROR [core.py:9] torch.OutOfMemoryError: CUDA out of memory.')\n"
        "print('WARNING This can cause errors like `OSError: Too many open files`\\n' * 200)\n"
        "raise RuntimeError('Engine core initialization failed. See root cause above.')"
    )
    with pytest.raises(RunError) as failure, vllm_server(model, 512, [], lambda: False):
        pass
    first, *lines = str(failure.value).splitlines()
    assert first.startswith("vLLM did not start m (exit code 1). From ")
    assert lines == ["  OutOfMemoryError: CUDA out of memory."]


def test_one_command_makes_the_environment(tmp_path, home, monkeypatch):
    monkeypatch.delenv("FACTSPAN_VLLM", raising=False)
    with pytest.raises(InputError, match="Run `factspan vllm install`"):
        vllm_program(home)
    wheel = tmp_path / "stand_in-1-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, content in {
            "METADATA": "Metadata-Version: 2.1\nName: stand-in\nVersion: 1\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\nvllm = platform:python_version\n",
            "RECORD": "",
        }.items():
            archive.writestr(f"stand_in-1.dist-info/{name}", content)
    (tmp_path / "mine.txt").write_text(f"--no-index\n{wheel}\n")
    assert main(["vllm", "install", "--requirements", str(tmp_path / "mine.txt")]) == 0
    assert str(home.root) in vllm_program(home).read_text()
