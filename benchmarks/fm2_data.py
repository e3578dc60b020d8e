"""Fool Me Twice's dev claims (Eisenschlos et al. 2021), with their sentences pooled by page as the corpus."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path

from fever_data import SHARED

from factspan.tasks.datasets.fever import FeverClaim, Pages, on_pages
from factspan.tasks.items import GoldEvidence
from factspan.tasks.retrieval.corpus import Corpus
from factspan.warehouse.home import Home

ROWS = [json.loads(line) for line in (SHARED / "fm2" / "dev.jsonl").read_text(encoding="utf-8").splitlines()]


def _pages() -> dict[str, list[str]]:
    """Sentences are sorted, so that their order does not tell which are gold."""
    pages = defaultdict(set)
    for row in ROWS:
        pages[row["wikipedia_page"]] |= {found["text"] for found in row["gold_evidence"] + row["retrieved_evidence"]}
    return {title: sorted(sentences) for title, sentences in pages.items()}


PAGES = _pages()


def corpus(name: str = "fm2") -> Corpus:
    pooled = Corpus(Home.open(), name)
    with tempfile.TemporaryDirectory() as folder:
        with (file := Path(folder) / "fm2.jsonl").open("w") as out:
            for title, sentences in PAGES.items():
                lines = "\n".join(f"{place}\t{' '.join(text.split())}" for place, text in enumerate(sentences))
                print(json.dumps({"id": title, "lines": lines}), file=out)
        pooled.add([file])
    return pooled


def claims_on(pages: Pages) -> list[FeverClaim]:
    claims = []
    for row in ROWS:
        page = row["wikipedia_page"]
        gold = tuple(GoldEvidence(page, PAGES[page].index(found["text"])) for found in row["gold_evidence"])
        claims.append(FeverClaim(row["id"], row["text"], row["label"], page, gold))
    return on_pages(claims, pages)
