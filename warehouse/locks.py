"""Locks that many may share or one may hold. The system lets go of them when a process dies."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from .home import Home


@contextmanager
def locked(home: Home, name: str, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Without `wait`, a lock that is taken raises BlockingIOError."""
    with (home.root / f"{name}.lock").open("a") as file:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
        yield
