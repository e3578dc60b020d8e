"""The private Prefect server. It serves the socket that it inherits, and stops when its input closes, which also
happens when its parent is killed."""

import logging
import os
import socket
import sys
import threading

import uvicorn
from prefect.server.api.server import create_app


def serve(descriptor: int, is_lasting: bool) -> None:
    server = uvicorn.Server(
        uvicorn.Config(create_app(ephemeral=not is_lasting), log_level="warning", timeout_graceful_shutdown=5)
    )

    def watch_parent() -> None:
        sys.stdin.read()
        server.should_exit = True

    threading.Thread(target=watch_parent, daemon=True).start()
    server.run([socket.socket(fileno=descriptor)])


if __name__ == "__main__":
    serve(int(sys.argv[1]), "lasting" in sys.argv)
    # The server has closed its database, and the run would wait a second for Python to take Prefect apart.
    logging.shutdown()
    os._exit(0)
