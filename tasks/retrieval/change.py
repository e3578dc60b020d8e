"""One change to a corpus, from taking its lock to the moment that searches see it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from ... import sql
from ...warehouse.errors import InputError
from ...warehouse.home import written_whole
from .readers.pages import CutOff
from .snapshots import Indexes
from .store import Store

log = logging.getLogger(__name__)

_LOCK = "load.lock"
# It holds the number of the snapshot that the change started from, and outlives a process that is killed.
_MARKER = "unfinished"


@dataclass(frozen=True)
class Load:
    changed_count: int
    """Pages that were new or changed."""
    page_count: int
    passage_count: int
    snapshot: str
    removed_count: int = 0
    """Pages that were replaced or removed."""


@dataclass(frozen=True)
class Change:
    store: Store
    since: int

    def publish(self, afresh: bool = False) -> Load:
        """Lets searches see the store's latest snapshot."""
        if not (versions := self.store.versions()):
            return Load(0, 0, 0, "")
        latest, indexes = versions[-1], Indexes(self.store.folder)
        indexes.build(self.store, latest, afresh)
        indexes.make_current(latest.snapshot)
        [(added, removed)] = self.store.fetch(sql.read("corpus/change_counts"), {"since": self.since})
        return Load(added, latest.page_count, latest.passage_count, latest.snapshot, removed)


@contextmanager
def changing(folder: Path) -> Iterator[Change]:
    folder.mkdir(parents=True, exist_ok=True)
    lock, marker = FileLock(folder / _LOCK), folder / _MARKER
    try:
        held = lock.acquire(timeout=5)
    except Timeout:
        log.warning("Waiting for another load into the corpus %s to end.", folder.name)
        held = lock.acquire()
    with held, Store(folder, is_changing=True) as store:
        if not marker.exists():
            with written_whole(marker) as draft:
                draft.write_text(str(max((version.number for version in store.versions()), default=0)))
        change = Change(store, int(marker.read_text()))
        try:
            yield change
        except CutOff as cut:
            store.accept_arrivals(is_cut_off=True)
            count = change.publish().changed_count
            marker.unlink()
            kept = f"The pages before that are loaded ({count:,} new or changed), and the same command resumes."
            raise type(cut.cause)(f"{cut.cause} {kept}" if count else str(cut.cause)) from cut
        except InputError:
            # An earlier change may have been killed before its index was ready.
            if store.is_open:
                change.publish()
                marker.unlink()
            raise
        marker.unlink()


def is_unfinished(folder: Path) -> bool:
    """A change is under way, or was cut short."""
    return (folder / _MARKER).exists()


def was_cut_short(folder: Path) -> bool:
    if not is_unfinished(folder):
        return False
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return is_unfinished(folder)
    except Timeout:
        return False
