"""The errors that are reported to a user as one message."""

import errno
import os


class InputError(Exception):
    """The input or the usage is wrong. The message names the file, the row and the cause where there are any."""


class RunError(Exception):
    """A run could publish no scores."""


def is_disk_full(error: BaseException) -> bool:
    """DuckDB and Arrow pass on the system's words, and not always its number."""
    return any(os.strerror(number) in str(error) for number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG))
