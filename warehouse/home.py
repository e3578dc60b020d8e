"""The folder that holds all state, and its format version."""

import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from .errors import InputError

FORMAT_VERSION = 3


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def open(cls, root: Path | None = None) -> Home:
        """Open the store at `root`, by default FACTSPAN_HOME, and create it if it is new."""
        path = Path(root or os.environ.get("FACTSPAN_HOME") or user_data_path("factspan")).expanduser().absolute()
        marker = path / "format.json"
        try:
            version = int(json.loads(marker.read_bytes())["format_version"]) if marker.exists() else 0
            # A corpus of format 1 is upgraded when it is first opened. Format 3 only added to the lake.
            if version < FORMAT_VERSION:
                path.mkdir(mode=0o700, parents=True, exist_ok=True)
                with written_whole(marker) as draft:
                    draft.write_text(json.dumps({"format_version": FORMAT_VERSION}))
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise InputError(f"{path} cannot be used as FACTSPAN_HOME: {error}") from error
        if version > FORMAT_VERSION:
            raise InputError(
                f"{path} has format version {version}, and this factspan reads up to {FORMAT_VERSION}. "
                "Upgrade factspan, or set FACTSPAN_HOME to another folder."
            )
        return cls(path)

    @property
    def warehouse(self) -> Path:
        return self.root / "warehouse.duckdb"

    @property
    def report(self) -> Path:
        return self.root / "report.html"

    def folder(self, *names: str) -> Path:
        path = self.root.joinpath(*names)
        path.mkdir(parents=True, exist_ok=True)
        return path


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` only once the block has finished."""
    draft = _draft_of(path)
    try:
        yield draft
        with draft.open("rb") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def point(link: Path, target: Path) -> None:
    """Make `link` a symbolic link to `target` in one step. It is relative, so the store can be moved."""
    draft = _draft_of(link)
    draft.symlink_to(target.relative_to(link.parent))
    draft.replace(link)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{uuid.uuid4().hex}.draft")
