"""Progress bars, on standard error."""

import sys
from typing import Any

from tqdm import tqdm


def progress(description: str, total: int | None, unit: str) -> tqdm[Any]:
    """A bar that shows once its step has proved slow. In a log file it is redrawn only twice a minute."""
    pause = 0.5 if sys.stderr.isatty() else 30
    return tqdm(desc=description, total=total, unit=f" {unit}", delay=pause, mininterval=pause, maxinterval=pause)
