"""Shares a machine's GPUs among the servers that want them."""

import os
import subprocess
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress


def visible_gpus() -> list[str]:
    """torch is not asked, since factspan's may be the CPU build while vLLM's is not."""
    if (given := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [gpu.strip() for gpu in given.split(",") if gpu.strip() not in ("", "-1")]
    with suppress(OSError, subprocess.CalledProcessError):
        listing = ["nvidia-smi", "--query-gpu=index", "--format=csv,noheader"]
        return subprocess.run(listing, capture_output=True, text=True, check=True).stdout.split()
    return []


class GpuPool:
    """Bookings are served in their order. A machine with no GPU serves one at a time."""

    def __init__(self, ids: list[str]) -> None:
        self.ids = ids
        self._free = ids[:] or [""]
        self._bookings: deque[object] = deque()
        self._changed = threading.Condition()

    def book(self, count: int | None) -> AbstractContextManager[list[str]]:
        """Take a place in the queue for some GPUs, or with None for all. Entering the result waits for them."""
        if count == 0:
            return nullcontext([])
        self._bookings.append(booking := object())
        return self._turn(booking, (count or len(self.ids)) if self.ids else 1)

    @contextmanager
    def _turn(self, booking: object, count: int) -> Iterator[list[str]]:
        with self._changed:
            self._changed.wait_for(lambda: self._bookings[0] is booking and len(self._free) >= count)
            self._bookings.popleft()
            taken, self._free = self._free[:count], self._free[count:]
            self._changed.notify_all()
        try:
            yield taken if self.ids else []
        finally:
            with self._changed:
                self._free += taken
                self._changed.notify_all()
