"""Publishes the warehouse: each version is built in a folder of its own, and a symbolic link is flipped to it.

Renaming over a DuckDB file that a client holds would let that client's write-ahead log replay into the new file.
"""

import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from .database import attach
from .errors import InputError
from .forgotten import Forgotten
from .home import Home, point
from .lake import Lake
from .locks import locked
from .marts import MARTS, Marts, recipe
from .purging import purge
from .query import SPARE_COPY
from .user_objects import carry_user_objects

log = logging.getLogger(__name__)

_MANIFEST = "manifest.json"


@contextmanager
def publishing(lake: Lake, afresh: bool = False) -> Iterator[Marts]:
    """Yield a draft that has every published run. It is published when the block ends, unless the block raises.

    The draft starts as a copy of the last version's marts, unless it must be built `afresh` from the lake.
    """
    home = lake.home
    with locked(home, "publish"):
        earlier = _published_versions(home)
        last = _manifest(earlier[0]) if earlier else {}
        made_of = {"recipe": recipe(), "forgotten": Forgotten.read(lake).digest}
        if last.get("forgotten") != made_of["forgotten"]:
            purge(lake)
            home.report.unlink(missing_ok=True)
        folder = home.folder("versions", f"{int(earlier[0].name) + 1 if earlier else 1:08d}")
        file = folder / home.warehouse.name
        try:
            # A DuckDB file keeps deleted text in its free blocks, so one that held what is forgotten is not copied.
            if not afresh and made_of.items() <= last.items() and (earlier[0] / SPARE_COPY).exists():
                shutil.copyfile(earlier[0] / SPARE_COPY, file)
            marts = Marts(lake, file)
            with closing(marts.connection):
                marts.catch_up()
                yield marts
                marts.finish()
            shutil.copyfile(file, folder / SPARE_COPY)
            # The earlier versions stay attached until the flip, so that nothing is written to one after it was read.
            with duckdb.connect() as connection:
                absorbed = _absorb(connection, earlier, file)
                manifest = {"tables": MARTS, "absorbed": [version.name for version in absorbed], **made_of}
                (folder / _MANIFEST).write_text(json.dumps(manifest))
                for written in (file, folder / SPARE_COPY, folder / _MANIFEST):
                    with written.open("rb") as handle:
                        os.fsync(handle.fileno())
                point(home.warehouse, file)
                (folder / "published").touch()
        except BaseException:
            if home.warehouse.resolve() != file.resolve():
                shutil.rmtree(folder)
            raise
        for version in absorbed:
            _prune(version, even_if_read=version in versions_with_forgotten(lake))


def publish(lake: Lake, afresh: bool = False) -> None:
    with publishing(lake, afresh):
        pass


def versions_with_forgotten(lake: Lake) -> list[Path]:
    """The kept versions that were built before something was last forgotten."""
    digest = Forgotten.read(lake).digest
    versions = sorted(marker.parent for marker in lake.home.root.glob("versions/*/published"))
    return [version for version in versions if _manifest(version).get("forgotten") != digest]


def _manifest(version: Path) -> dict[str, Any]:
    return json.loads((version / _MANIFEST).read_bytes())


def _published_versions(home: Home) -> list[Path]:
    """The versions that clients may have opened, newest first. Drafts that a killed publisher left are removed."""
    if home.warehouse.exists() and not home.warehouse.is_symlink():
        raise InputError(f"{home.warehouse} is a plain file where factspan keeps a link. Move it away and run again.")
    if home.warehouse.exists():
        (home.warehouse.resolve().parent / "published").touch()
    versions = []
    for folder in sorted(home.folder("versions").glob("[0-9]" * 8), reverse=True):
        if (folder / "published").exists():
            versions.append(folder)
        else:
            shutil.rmtree(folder)
    return versions


def _absorb(connection: duckdb.DuckDBPyConnection, earlier: list[Path], file: Path) -> list[Path]:
    """Carry what users made in earlier versions into `file`, and return the versions that hold nothing else."""
    if not earlier:
        return []
    done = set(_manifest(earlier[0])["absorbed"])
    attach(connection, file, "draft")
    for version in earlier:
        if version.name in done or not (version / file.name).exists():
            done.add(version.name)
            continue
        try:
            attach(connection, version / file.name, version.name, read_only=True)
        except duckdb.Error as error:
            # Where a client holds it for writing, a later version takes its tables.
            if "Could not set lock" not in str(error):
                log.warning("%s is damaged. Delete it, unless you want to recover tables of yours from it.", version)
            continue
        try:
            carry_user_objects(connection, version.name, "draft", _manifest(version)["tables"])
            done.add(version.name)
        except duckdb.Error as error:
            log.warning("Your own tables stay in %s, since they could not be copied: %s", version / file.name, error)
    connection.execute("checkpoint draft; detach draft")
    return [version for version in earlier if version.name in done]


def _prune(version: Path, even_if_read: bool) -> None:
    """A client that still reads a deleted file goes on undisturbed."""
    try:
        if (file := version / "warehouse.duckdb").exists():
            duckdb.connect(file, read_only=even_if_read).close()
    except duckdb.IOException:
        return
    (version / "published").unlink()
    shutil.rmtree(version)
