"""Merges the lake's small parts, so that a year of nights is some hundreds of files."""

from collections.abc import Iterator
from pathlib import Path

from .lake import Lake
from .locks import locked
from .schemas import COLUMNS, dataset_of

# A lookup reads the whole of a part that holds one of its keys.
_PART_BYTES = 16_000_000
_WORTH_MERGING = 16


def compact(lake: Lake, thorough: bool = False) -> tuple[int, int]:
    """Return the number of parts before and after. Unless `thorough`, a table with few small parts is left alone."""
    with locked(lake.home, "publish"):
        lake.sweep()
        before = _part_count(lake)
        for table in COLUMNS:
            stats = {part: Path(part).stat() for part in lake.parts(table)}
            in_order = sorted(stats, key=lambda part: stats[part].st_mtime_ns)
            small = {part: stats[part].st_size for part in in_order if stats[part].st_size < _PART_BYTES / 2}
            if thorough or len(small) >= _WORTH_MERGING:
                for parts in _groups(small):
                    if len(parts) > 1:
                        lake.replace(table, parts, dataset_of(table, parts).to_table())
        return before, _part_count(lake)


def _groups(sizes: dict[str, int]) -> Iterator[list[str]]:
    group, total = [], 0
    for part, size in sizes.items():
        if total + size > _PART_BYTES:
            yield group
            group, total = [], 0
        group.append(part)
        total += size
    yield group


def _part_count(lake: Lake) -> int:
    return sum(len(lake.parts(table)) for table in COLUMNS)
