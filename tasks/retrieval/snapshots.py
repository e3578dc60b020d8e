"""The search indexes of a corpus: a folder for each snapshot, and in it one for each language.

tantivy never changes a file that it has written, so a snapshot's folder starts as hard links to the one before.
"""

import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from ... import sql
from ...warehouse.home import point
from ..progress import progress
from .index import INDEX_VERSION, Index, Writer
from .store import Store, Version

_PART_PASSAGES = 200_000
_PARTS_PER_COMMIT = 5


@dataclass(frozen=True)
class Snapshot:
    id: str
    indexes: Mapping[str, Index]
    """By language. None is empty."""

    def language_of(self, query: str) -> str:
        return max(self.indexes, key=lambda lang: self.indexes[lang].likelihood(query))


@dataclass(frozen=True)
class Indexes:
    corpus_folder: Path

    def current(self) -> str | None:
        """The id of the snapshot that searches read, if its index is of this version."""
        target = self._link.resolve()
        return target.name if target.parent == self._root.resolve() and target.is_dir() else None

    def open(self, snapshot: str | None) -> Snapshot | None:
        """By default the current one. An open index keeps its files, whatever happens to their folder."""
        with self._lock():
            snapshot = snapshot or self.current()
            if not snapshot or not (self._root / snapshot).is_dir():
                return None
            opened = [Index.open(folder) for folder in sorted((self._root / snapshot).iterdir())]
        return Snapshot(snapshot, {index.lang: index for index in opened if len(index)})

    def build(self, store: Store, target: Version, afresh: bool = False) -> None:
        """Makes a snapshot's folder if it is missing. A build that was cut short goes on from its last commit."""
        if (self._root / target.snapshot).is_dir():
            return
        earlier = [it for it in store.versions() if it.number < target.number and (self._root / it.snapshot).is_dir()]
        self._draft(store, None if afresh or not earlier else earlier[-1], target).rename(self._root / target.snapshot)

    def make_current(self, snapshot: str) -> None:
        with self._lock():
            point(self._link, self._root / snapshot)
        _remove_all_but(self._root)

    def keep_only(self, snapshot: str) -> None:
        if snapshot:
            with self._lock():
                _remove_all_but(self._root / snapshot)

    def _draft(self, store: Store, base: Version | None, target: Version) -> Path:
        span = {"base": base.number if base else 0, "target": target.number}
        draft = self._root / f".draft-{span['base']}-{target.number}"
        self._root.mkdir(parents=True, exist_ok=True)
        for stale in set(self._root.glob(".*")) - {draft}:
            shutil.rmtree(stale)
        if base and not draft.exists():
            links, locks = self._root / ".links", shutil.ignore_patterns("*.lock")
            shutil.copytree(self._root / base.snapshot, links, ignore=locks, copy_function=os.link)
            links.rename(draft)
        draft.mkdir(exist_ok=True)
        _update(store, draft, span)
        return draft

    @property
    def _root(self) -> Path:
        return self.corpus_folder / "indexes" / f"v{INDEX_VERSION}"

    @property
    def _link(self) -> Path:
        return self.corpus_folder / "index"

    def _lock(self) -> FileLock:
        return FileLock(self.corpus_folder / "index.lock")


def _remove_all_but(folder: Path) -> None:
    for other in set(folder.parent.iterdir()) - {folder}:
        shutil.rmtree(other)


def _update(store: Store, draft: Path, span: dict[str, int]) -> None:
    removed = dict(store.fetch(sql.read("corpus/to_unindex"), span))
    store.fetch(sql.read("corpus/to_index"), {**span, "part_size": _PART_PASSAGES})
    parts = dict(store.fetch("select lang, list(distinct part order by part) from to_index group by lang"))
    with progress("Indexing", None, "passages") as bar:
        for lang in sorted({*removed, *parts}):
            (draft / lang).mkdir(exist_ok=True)
            writer = Writer(lang, draft / lang)
            indexed = writer.last_page()
            writer.remove(removed.get(lang, []))
            for count, part in enumerate(parts.get(lang, []), 1):
                pages = store.fetch(sql.read("corpus/index_part"), {"lang": lang, "part": part, "indexed": indexed})
                for entry, title, revision, redirect_to, is_numbered, passages in pages:
                    if redirect_to is None:
                        writer.add(entry, title, revision, passages, is_numbered)
                        bar.update(len(passages))
                    else:
                        writer.add_redirect(entry, title, redirect_to)
                if count % _PARTS_PER_COMMIT == 0:
                    writer.commit()
            writer.finish()
