"""Gives a run a Prefect server: the one that the user has configured, or else a private one for as long as it lasts.

Prefect's own temporary server outlives a killed run, takes requests from any local user, and logs to the terminal.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from filelock import FileLock
from prefect import settings
from prefect.events.worker import EventsWorker
from prefect.exceptions import PrefectHTTPStatusError
from prefect.logging.handlers import APILogWorker

from ..warehouse.errors import InputError, RunError
from ..warehouse.home import Home

_START_SECONDS = 300
_PRIVATE_USER = "factspan-private:"


@dataclass(frozen=True)
class Lasting:
    """A server that also has the UI and runs schedules."""

    port: int
    password: str


@contextmanager
def prefect_server(
    home: Home, lasting: Lasting | None = None, meanwhile: Callable[[], object] = lambda: None
) -> Iterator[str | None]:
    """Yield the address of the server that this starts, or None if the user has one. Starting takes some seconds."""
    if url := settings.get_current_settings().api.url:
        _require_answer(url, f"The Prefect server at {url} does not answer. Start it, or unset PREFECT_API_URL.")
        yield None
        return
    folder, password = home.folder("prefect"), lasting.password if lasting else f"{_PRIVATE_USER}{secrets.token_hex()}"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")} | {
        "PREFECT_HOME": str(folder),
        "PREFECT_SERVER_API_AUTH_STRING": password,
        "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE": "1000",
        "PREFECT_SERVER_UI_STATIC_DIRECTORY": str(folder / "ui"),
        "PREFECT_SERVER_UI_API_URL": "/api",
        # Leases in memory are lost with a killed server, and its run would then hold the deployment's slot for ever.
        "PREFECT_SERVER_CONCURRENCY_LEASE_STORAGE": "prefect.server.concurrency.lease_storage.filesystem",
    }
    with ExitStack() as stack:
        # Two first runs must not both create the server's database.
        with FileLock(folder / "start.lock"):
            with _listener(lasting.port if lasting else 0) as listener, (folder / "server.log").open("ab") as log:
                url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
                command = [sys.executable, "-P", "-m", f"{__package__}.server_process", str(listener.fileno())]
                command += ["lasting"] if lasting else []
                # Leaving the block closes the child's input, which tells it to stop, and waits for it.
                stack.enter_context(
                    subprocess.Popen(
                        command,
                        stdin=subprocess.PIPE,
                        stdout=log,
                        stderr=log,
                        env=environment,
                        cwd=folder,
                        pass_fds=[listener.fileno()],
                        start_new_session=True,
                    )
                )
            # A proxy must never be sent what is meant for loopback.
            os.environ["no_proxy"] = ",".join(filter(None, [os.getenv("no_proxy", os.getenv("NO_PROXY")), "127.0.0.1"]))
            meanwhile()
            _require_answer(url, f"The Prefect server did not start. {_hint(folder)}")
        stack.enter_context(settings.temporary_settings({"api.url": url, "api.auth_string": password}))
        stack.callback(EventsWorker.drain_all)
        stack.callback(APILogWorker.drain_all)
        try:
            yield url.removesuffix("/api")
        except PrefectHTTPStatusError as error:
            raise RunError(f"The Prefect server failed. What was finished is kept. {_hint(folder)}") from error


def is_private() -> bool:
    """Whether the server in use is the one that `prefect_server` started, which other machines cannot reach."""
    password = settings.get_current_settings().api.auth_string
    return bool(password and password.get_secret_value().startswith(_PRIVATE_USER))


def _hint(folder: Path) -> str:
    return f"Its disk has {shutil.disk_usage(folder).free / 1e6:,.0f} MB free. See {folder / 'server.log'}."


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise InputError(f"Port {port} cannot be used: {error}. Choose another with --port.") from error


def _require_answer(url: str, message: str) -> None:
    try:
        httpx.get(f"{url.rstrip('/')}/health", timeout=_START_SECONDS)
    except httpx.HTTPError as error:
        raise RunError(message) from error
