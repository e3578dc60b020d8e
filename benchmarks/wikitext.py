"""Turning the shared English dump into text on one core, beside the same parser's own `strip_code`."""

import time

import mwparserfromhell
from fever_data import SHARED

from factspan.tasks.retrieval.readers.files import read_drafts

[dump] = (SHARED / "wikipedia" / "dumps").glob("enwiki-latest*")
drafts = [draft for draft in read_drafts(dump, None) if draft.is_slow]
megabytes = sum(len(draft.content) for draft in drafts) / 1e6
for name, parse in {
    "factspan": lambda draft: draft.parse(),
    "strip_code": lambda draft: mwparserfromhell.parse(draft.content).strip_code(),
}.items():
    started = time.perf_counter()
    for draft in drafts:
        parse(draft)
    print(f"{name}: {megabytes / (time.perf_counter() - started):.2f} MB a second")
