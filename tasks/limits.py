"""How large an input may be."""

from collections.abc import Callable, Iterable
from typing import Any

FILE_BYTES = 1_000_000_000
ROWS = 5_000_000
TEXT_CHARACTERS = 1_000_000
NESTING = 100
EXPERIMENT_BYTES = 1_000_000
EXPERIMENT_VALUES = 100_000


def _inside(value: Any) -> Iterable[Any]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()


def is_too_nested(value: object, inside: Callable[[Any], Iterable[Any]] = _inside, most: float = float("inf")) -> bool:
    """Deeper than the limit, or with over `most` values in all. A level at a time, so that it cannot recurse."""
    level = [value]
    for _ in range(NESTING + 1):
        below: list[Any] = []
        for it in level:
            below += inside(it)
            if len(below) > most:
                return True
        if not below:
            return False
        level, most = below, most - len(below)
    return True
