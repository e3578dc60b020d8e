"""Runs a flow in a process of its own. It is forked from one that has imported everything, and so starts at once."""

import io
import multiprocessing
import os
import resource
from contextlib import redirect_stderr

from prefect import settings

from factspan.cli.main import main

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "factspan.flows.main",
        "openai",
        "pyarrow.parquet",
        "factspan.warehouse.keys",
        "scipy.signal",
        "scipy.stats",
    ]
)


def start(home, *arguments, most_bytes=resource.RLIM_INFINITY):
    """No file can grow past `most_bytes`."""
    api = settings.get_current_settings().api
    server = {"api.url": api.url, "api.auth_string": api.auth_string.get_secret_value()}
    messages, sender = _CONTEXT.Pipe(duplex=False)
    process = _CONTEXT.Process(target=_run, args=(home, [*map(str, arguments)], server, most_bytes, sender))
    process.start()
    process.stderr = messages
    return process


def finish(process):
    process.join(120)
    return process.exitcode


def _run(home, arguments, server, most_bytes, sender):
    os.environ["FACTSPAN_HOME"] = str(home.root)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    with settings.temporary_settings(server), redirect_stderr(io.StringIO()) as printed:
        code = main(arguments)
    sender.send(printed.getvalue()[-1000:])
    os._exit(code)
