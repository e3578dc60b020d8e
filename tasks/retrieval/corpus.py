"""A named corpus: pages in DuckDB, and search indexes that derive from them.

Searches read only an index, so they go on while pages are loaded.
"""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ... import sql
from ...warehouse.errors import InputError
from ...warehouse.home import Home
from ...warehouse.lake import Lake
from ...warehouse.query import Table, run_query
from ..validation import NAME
from .change import Load, changing, is_unfinished, was_cut_short
from .index import Index
from .languages import checked_language
from .loading import store_drafts
from .readers.pages import Draft, document_name, tidy
from .snapshots import Indexes, Snapshot
from .store import FILE_NAME, Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Corpus:
    home: Home
    name: str = "default"
    at: str | None = None
    """The id of the snapshot to read, in place of the current one."""
    _warned_of: set[str] = field(default_factory=set, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(NAME, self.name):
            raise InputError(f"{self.name!r} cannot name a corpus. Use letters, digits and . _ + -")
        if self.at is not None and not re.fullmatch(r"[0-9a-f]{32}(-\d+)?", self.at):
            raise self._no_snapshot()

    @classmethod
    def all(cls, home: Home) -> list[Corpus]:
        return [cls(home, file.parent.name) for file in sorted(home.root.glob(f"corpora/*/{FILE_NAME}"))]

    @property
    def folder(self) -> Path:
        return self.home.root / "corpora" / self.name

    def exists(self) -> bool:
        return (self.folder / FILE_NAME).exists()

    def require(self) -> None:
        if not self.exists():
            raise InputError(f"There is no corpus named {self.name}. `factspan corpus add` makes one.")

    def add(self, paths: Sequence[Path], lang: str | None = None) -> Load:
        """Load files, archives or folders. A bad row loads nothing, and a cut-off file the pages before the cut."""
        from .readers.files import check_paths, read_drafts

        lang = None if lang is None else checked_language(lang)
        check_paths(paths, lang)
        with changing(self.folder) as change:
            for number, path in enumerate(paths):
                store_drafts(change.store, read_drafts(path, lang), number)
            if empty := set(range(len(paths))) - change.store.paths_with_text():
                raise InputError(f"{paths[min(empty)]}: no page has any text")
            change.store.accept_arrivals()
            return change.publish()

    def add_drafts(self, drafts: Iterable[Draft]) -> Load:
        with changing(self.folder) as change:
            store_drafts(change.store, drafts, 0)
            change.store.accept_arrivals()
            return change.publish()

    def remove(self, titles: Sequence[str] = (), sources: Sequence[str] = (), lang: str | None = None) -> Load:
        """A title may also be a document's path. Earlier snapshots keep the pages until the corpus is pruned."""
        self.require()
        wanted = [{"title": tidy(title), "name": document_name(Path(title)), "source": None} for title in titles]
        wanted += [{"title": None, "name": None, "source": Path(document_name(Path(it))).name} for it in sources]
        lang = None if lang is None else checked_language(lang)
        with changing(self.folder) as change:
            if unknown := change.store.remove(wanted, lang):
                raise InputError(f"The corpus {self.name} has nothing by the name {unknown[0]!r}. Nothing was removed.")
            return change.publish()

    def prune(self) -> int:
        """Deletes every snapshot, and makes a new one of the current pages. Returns how many it deleted."""
        self.require()
        with changing(self.folder) as change:
            count = len(change.store.versions())
            # The index's files still hold the text of removed pages. One built afresh may rank a little differently.
            if count > 1:
                change.store.write(sql.read("corpus/snapshot"))
            Indexes(self.folder).keep_only(change.publish(afresh=True).snapshot)
            change.store.write(sql.read("corpus/prune"))
        return count if count > 1 else 0

    def snapshot(self) -> Snapshot | None:
        """The corpus as it is now or at `at`, which later loads do not change. None if it has no pages."""
        found = Indexes(self.folder).open(self.at) if self.exists() else None
        in_first_load = is_unfinished(self.folder) and not (self.folder / "index").is_symlink()
        if self.exists() and not found and (self.at or not in_first_load):
            found = self._rebuilt()
        if self.at and not found:
            raise self._no_snapshot()
        return found if found and found.indexes else None

    def pinned(self) -> Corpus:
        """This corpus held at the snapshot that it reads now, if it has one."""
        snapshot = self.snapshot()
        return replace(self, at=snapshot.id) if snapshot else self

    def warn_if_unfinished(self) -> None:
        if was_cut_short(self.folder):
            log.warning("A change to the corpus %s did not finish. Run its command again, and it resumes.", self.name)

    def indexes_for(self, snapshot: Snapshot | None, langs: Sequence[str | None]) -> list[Index | None]:
        """The snapshot's index for each language, with one warning for all that it lacks."""
        indexes = snapshot.indexes if snapshot else {}
        if wanted := set(filter(None, langs)):
            self.warn_if_unfinished()
            if lacking := sorted(wanted - indexes.keys() - self._warned_of):
                self._warned_of.update(lacking)
                lack = f"has no pages in {', '.join(lacking)}" if snapshot else "is empty"
                log.warning("The corpus %s %s. Load pages with `factspan corpus add`.", self.name, lack)
        return [indexes.get(lang or "") for lang in langs]

    def query(self, statement: str, parameters: Mapping[str, object] | None = None) -> Table:
        """Run read-only SQL on the corpus."""
        self.require()
        with Store(self.folder) as store, store.held() as connection, Lake(self.home).reading("embeddings") as vectors:
            connection.register("stored_vectors", vectors)
            connection.execute(sql.read("corpus/embeddings"))
            return run_query(connection, statement, parameters)

    def _rebuilt(self) -> Snapshot | None:
        """An index may be of an earlier release, or have been left out of a backup."""
        with Store(self.folder) as store:
            wanted = [version for version in store.versions() if self.at in (None, version.snapshot)]
        if not wanted:
            return None
        with changing(self.folder) as change:
            change.publish()
            Indexes(self.folder).build(change.store, wanted[-1])
        return Indexes(self.folder).open(self.at)

    def _no_snapshot(self) -> InputError:
        listing = f'factspan sql --corpus {self.name} "from snapshots"'
        return InputError(f"The corpus {self.name} has no snapshot {self.at}. `{listing}` lists those that it has.")
