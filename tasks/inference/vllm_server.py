"""Starts `vllm serve` for one model, on loopback, and sees that it ends."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import psutil
from pydantic import HttpUrl

from ...warehouse.home import Home
from .gpus import visible_gpus
from .model import Model
from .requests import ServerError, Stopped
from .vllm_install import vllm_program

_START_SECONDS = 1800
_STOP_SECONDS = 10
# The watcher reads a pipe that only this process holds open, so it wakes however this process ends. It then ends its
# whole group, since vLLM's engine and workers outlive their server. Ray kills a worker's children, which it is not.
_WATCHED = f"""
exec 3<&0
(trap '' TERM; read _ <&3; kill -TERM 0; sleep {_STOP_SECONDS}; kill -KILL 0) &
exec "$@" </dev/null 3<&-
"""
# The CPU build caches prefixes in blocks of 128 tokens, so it would read up to 127 shared ones again in each request.
_CPU_OPTIONS = ("--block-size", "32", "--max-num-seqs", "256")
# It also keeps a core from the model for its scheduler, which is too dear where there are few.
_TUNING = {"VLLM_CPU_NUM_OF_RESERVED_CPU": "0"} if (os.cpu_count() or 1) <= 4 else {}
_ERROR = re.compile(r"(?:(?:\w*(?:Error|Exception)|error):|Value error,) .*?(?= \[type=|$)", re.MULTILINE)
_NO_ERROR = re.compile(r"^.*\b(?:INFO|WARNING)\b.*$", re.MULTILINE)
_VAGUE = re.compile(r"root cause|initialization failed|EngineDeadError|cancelled", re.IGNORECASE)


@dataclass(frozen=True)
class Server:
    url: HttpUrl
    key: str = field(repr=False)
    context: int
    log: Path

    def log_excerpt(self) -> str:
        """The errors in the log, without those that only say that another process had one."""
        text = re.sub(r"\x1b\[[\d;]*m", "", self.log.read_text(errors="replace"))
        errors = [error for error in dict.fromkeys(_ERROR.findall(_NO_ERROR.sub("", text))) if not _VAGUE.search(error)]
        lines = errors[-3:] or text.strip().splitlines()[-3:]
        return f"From {self.log}:" + "".join(f"\n  {line[:600]}" for line in lines)


@contextmanager
def vllm_server(model: Model, context: int, gpus: Sequence[str], stopped: Stopped) -> Iterator[Server]:
    """With no `gpus`, the server sees those that this process does. Its log is kept only if something fails."""
    home = Home.open()
    program, folder = vllm_program(home), model.checkpoint.folder()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = home.folder("vllm", "logs") / f"{model.name}-{port}.log"
    server = Server(HttpUrl(f"http://127.0.0.1:{port}/v1"), secrets.token_hex(), context, log)
    command = [
        str(program),
        "serve",
        str(folder),
        *_options(model, context),
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with (
        log.open("wb") as output,
        subprocess.Popen(
            ["sh", "-c", _WATCHED, "sh", *command],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            env=_environment(program, server.key, gpus),
            cwd=log.parent,
            start_new_session=True,
        ) as process,
    ):
        try:
            _wait_for(process, server, model.name, stopped)
            yield server
        finally:
            _end(process)
    log.unlink()


def _options(model: Model, context: int) -> list[str]:
    settings = model.settings
    return [
        *("--served-model-name", settings.name, "--max-model-len", str(context)),
        *("--dtype", settings.dtype, "--tensor-parallel-size", str(settings.gpus)),
        # A model's own sampling defaults, such as a penalty on repeating, would act on an answer that copies.
        *("--generation-config", "vllm"),
        # Mistral's folders describe the model in two formats, and only the weights of this one are downloaded.
        *("--config-format", "hf", "--tokenizer-mode", "hf", "--load-format", "safetensors"),
        "--disable-uvicorn-access-log",
        *(() if visible_gpus() else _CPU_OPTIONS),
        *settings.vllm_args,
    ]


def _environment(program: Path, key: str, gpus: Sequence[str]) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    return {
        "CUDA_DEVICE_ORDER": "PCI_BUS_ID",
        **_TUNING,
        **inherited,
        **({"CUDA_VISIBLE_DEVICES": ",".join(gpus)} if gpus else {}),
        # vLLM builds kernels with the ninja of its own environment.
        "PATH": os.pathsep.join([str(program.parent), os.environ.get("PATH", os.defpath)]),
        "VLLM_API_KEY": key,
        "VLLM_HOST_IP": "127.0.0.1",
        "GLOO_SOCKET_IFNAME": loopback,
        "NCCL_SOCKET_IFNAME": loopback,
        "VLLM_NO_USAGE_STATS": "1",
        "DO_NOT_TRACK": "1",
        "HF_HUB_OFFLINE": "1",
    }


def _wait_for(process: subprocess.Popen[bytes], server: Server, name: str, stopped: Stopped) -> None:
    deadline = time.monotonic() + _START_SECONDS
    with httpx.Client(headers={"Authorization": f"Bearer {server.key}"}, trust_env=False, timeout=1) as client:
        while not stopped():
            with suppress(httpx.TransportError):
                if client.get(f"{server.url}/models").is_success:
                    return
            if process.poll() is not None or time.monotonic() > deadline:
                how = f"in {_START_SECONDS} s" if process.returncode is None else f"(exit code {process.returncode})"
                raise ServerError(f"vLLM did not start {name} {how}. {server.log_excerpt()}")
            time.sleep(0.25)


def _end(process: subprocess.Popen[bytes]) -> None:
    """Returns once the GPU is free for the next model."""
    members = []
    with suppress(psutil.NoSuchProcess):
        members = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(_STOP_SECONDS)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    deadline = time.monotonic() + _STOP_SECONDS
    for member in members:
        with suppress(psutil.NoSuchProcess):
            while member.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
                time.sleep(0.05)
