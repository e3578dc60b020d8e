"""Finds the files to load, opens archives, and picks each file's reader."""

import bz2
import gzip
import logging
import lzma
import os
import re
import tarfile
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from ....warehouse.errors import InputError
from ...validation import reading
from .html import html_page
from .pages import PAGE_BYTES, CutOff, Draft, document_name, tidy
from .rows import jsonl_drafts, parquet_drafts
from .text import markdown_page, text_page
from .xml_dump import xml_drafts

log = logging.getLogger(__name__)

FORMATS = "text, Markdown, HTML, JSON lines, Parquet or a MediaWiki XML dump"

_COMPRESSED: dict[str, Any] = {".bz2": bz2.open, ".gz": gzip.open, ".xz": lzma.open}
_KINDS = {
    "zip": r"\.zip",
    "tar": r"\.(tar(\.(gz|bz2|xz))?|tgz)",
    "parquet": r"\.parquet",
    "jsonl": r"\.(jsonl|ndjson)",
    "html": r"\.(html?|xhtml)",
    "markdown": r"\.(md|markdown)",
    "text": r"\.(txt|text)",
    # The parts of a large dump are named like enwiki-pages-articles1.xml-p1p41242.bz2.
    "xml": r"\.xml(-p[\w-]+)?",
}
_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


def check_paths(paths: Sequence[Path], lang: str | None) -> None:
    """Refuses a path that is missing, or whose first page cannot be read. A pipe can be read only once."""
    for path in (path for path in paths if not path.is_fifo()):
        try:
            next(read_drafts(path, lang), None)
        except CutOff as cut:
            raise cut.cause from None


def read_drafts(path: Path, lang: str | None) -> Iterator[Draft]:
    """The pages of a file, an archive or a folder. `lang` overrides the language that they state."""
    with reading(path):
        path.stat()
    skipped = Counter[str]()
    if not path.is_dir():
        yield from _file(path, lang, skipped, is_named=True)
    elif not (files := sorted(_files_in(path))):
        raise InputError(f"{path}: the folder holds no file")
    else:
        for file in files:
            yield from _file(file, lang, skipped, is_named=False)
    if skipped:
        kinds = ", ".join(f"{count:,} {suffix}" for suffix, count in skipped.most_common(5))
        log.warning("%s: left out files that are not %s: %s", path, FORMATS, kinds)


def _files_in(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        # A link may lead back up, and a browser saves the frames of NAME.html in NAME_files.
        if (real := Path(parent).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        frames = {f"{PurePath(name).stem}_files" for name in names if _kind(name) == "html"}
        folders[:] = sorted(name for name in folders if _is_shown(name) and name not in frames)
        yield from (file for name in names if _is_shown(name) and (file := Path(parent, name)).is_file())


def _is_shown(path: str) -> bool:
    """FEVER's archive holds a hidden macOS twin of each file."""
    return not any(part.startswith((".", "__MACOSX")) and part != ".." for part in PurePath(path).parts)


def _kind(name: str) -> str | None:
    endings = (kind for kind, ending in _KINDS.items() if re.search(rf"{ending}(\.(gz|bz2|xz))?$", name.lower()))
    return next(endings, None)


def _file(file: Path, lang: str | None, skipped: Counter[str], is_named: bool) -> Iterator[Draft]:
    kind, whole = _kind(file.name), Path(document_name(file))
    with _unpacking(str(file)):
        if kind == "parquet":
            yield from parquet_drafts(file, lang)
        elif kind in ("zip", "tar"):
            for member, stream in _zipped(file) if kind == "zip" else _tarred(file):
                if _is_shown(member):
                    with _unpacking(place := f"{file}/{member}"):
                        yield from _stream(
                            stream, place, whole / tidy(member).lstrip("/"), lang, skipped, is_named=False
                        )
        else:
            with file.open("rb") as stream:
                yield from _stream(stream, str(file), whole, lang, skipped, is_named)


@contextmanager
def _unpacking(place: str) -> Iterator[None]:
    with reading(place):
        try:
            yield
        except (*_DAMAGE, OSError) as error:
            # bz2 and gzip report damage as an OSError that has no number.
            if isinstance(error, OSError) and error.errno:
                raise
            raise CutOff(InputError(f"{place}: the file is cut off or damaged. Download or copy it again.")) from error


def _zipped(file: Path) -> Iterator[tuple[str, Any]]:
    with zipfile.ZipFile(file) as archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not member.is_dir():
                try:
                    stream = archive.open(member)
                except RuntimeError as error:
                    raise InputError(f"{file}: unpack it first, since it is encrypted or oddly compressed") from error
                with stream:
                    yield member.filename, stream


def _tarred(file: Path) -> Iterator[tuple[str, Any]]:
    with tarfile.open(file) as archive:
        yield from ((member.name, archive.extractfile(member)) for member in archive if member.isfile())
        # tarfile takes a header that is cut short for the end of the archive.
        if archive.fileobj and archive.fileobj.tell() < archive.offset + tarfile.BLOCKSIZE:
            raise EOFError


def _stream(
    stream: Any, place: str, path: Path, lang: str | None, skipped: Counter[str], is_named: bool
) -> Iterator[Draft]:
    kind, stem = _kind(path.name), path.stem
    if opener := _COMPRESSED.get(path.suffix.lower()):
        stream, stem = opener(stream), Path(stem).stem
    if kind == "xml" or (not kind and is_named):
        head = stream.peek(2000)[:2000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t")
        kind = "xml" if b"<mediawiki" in head or (kind and is_named) else "jsonl" if head.startswith(b"{") else None
    if kind == "xml":
        yield from xml_drafts(stream, place, path.name, lang)
    elif kind == "jsonl":
        yield from jsonl_drafts(stream, place, str(path), path.name, lang)
    elif kind in ("html", "markdown", "text"):
        if len(content := stream.read(PAGE_BYTES + 1)) > PAGE_BYTES:
            raise InputError(f"{place}: a page may have up to {PAGE_BYTES // 10**6} MB. Split the file.")
        parser = {"html": html_page, "markdown": markdown_page, "text": text_page}[kind]
        text = content if kind == "html" else content.decode("utf-8-sig")
        yield Draft(path.name, parser, text, (str(path), stem, lang), is_slow=True)
    elif kind:
        raise InputError(f"{place}: unpack the archive first, since a {kind} file cannot be read inside it")
    elif is_named:
        raise InputError(f"{place}: by its name, this is not {FORMATS}")
    else:
        skipped[path.suffix.lower() or "with no ending"] += 1
