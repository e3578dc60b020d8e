"""Times a whole command, with its peak memory."""

import os
import subprocess
import sys
from pathlib import Path

from factspan.warehouse.home import Home

# A child's peak memory starts at its parent's, so a small process stands between.
_TIMER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(f"{time.perf_counter() - start:.1f} s, {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6:.2f} GB")
"""


def timed(home: Home, *command: str) -> str:
    path = os.pathsep.join(filter(None, [os.getenv("PYTHONPATH"), str(Path(__file__).absolute().parent)]))
    environment = {**os.environ, "FACTSPAN_HOME": str(home.root), "PYTHONPATH": path}
    return subprocess.check_output([sys.executable, "-c", _TIMER, *command], env=environment, text=True).strip()
