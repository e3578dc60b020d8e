"""Parses and stores a stream of drafts, a batch at a time."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

import psutil

from ..progress import progress
from .readers.pages import CutOff, Draft, Page
from .store import Store

_BATCH_BYTES = 16_000_000
_BATCH_PAGES = 50_000
# Starting the workers takes about as long as parsing this much.
_PARALLEL_BYTES = 3_000_000


def store_drafts(store: Store, drafts: Iterable[Draft], path: int) -> None:
    """What is stored already is not parsed again, so that a load resumes by being run again."""
    with progress("Reading pages", None, "pages") as bar:
        for batch in _batches(drafts, bar.update):
            if new := store.arrive(batch, path):
                store.keep(new, _parsed(new))


def _batches(drafts: Iterable[Draft], count: Callable[[], object]) -> Iterator[list[Draft]]:
    batch, size = [], 0
    try:
        for draft in drafts:
            batch.append(draft)
            count()
            size += len(draft.content)
            if size >= _BATCH_BYTES or len(batch) == _BATCH_PAGES:
                yield batch
                batch, size = [], 0
    except CutOff:
        yield batch
        raise
    yield batch


def _parsed(drafts: Sequence[Draft]) -> list[Page]:
    if sum(len(draft.content) for draft in drafts if draft.is_slow) < _PARALLEL_BYTES:
        return [draft.parse() for draft in drafts]
    # Unlike the standard library's pools, joblib's needs no `__main__` guard in the caller's script.
    from joblib import Parallel, delayed

    workers = Parallel(n_jobs=-1, initializer=_end_with, initargs=(os.getpid(),))
    return cast(list[Page], workers(delayed(Draft.parse)(draft) for draft in drafts))


def _end_with(parent: int) -> None:
    """The workers of a load that was killed would otherwise stay for minutes."""

    def watch() -> None:
        psutil.Process(parent).wait()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
