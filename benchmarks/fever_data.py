"""The FEVER files that the benchmarks read."""

from dataclasses import replace
from pathlib import Path

from factspan.tasks.datasets.fever import FeverClaim, Pages, distinct, on_pages, read_claims
from factspan.tasks.retrieval.corpus import Corpus
from factspan.warehouse.home import Home

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"
FOLDER = SHARED / "fever"
CLAIMS = str(FOLDER / "paper_dev.jsonl")


def corpus() -> Corpus:
    subset = Corpus(Home.open(), "fever-subset")
    subset.add([FOLDER / "wiki-subset.jsonl"])
    return subset


def claims_on(pages: Pages) -> list[FeverClaim]:
    """Claims of all three labels. One with NOT ENOUGH INFO names no page, so it gets the one that BM25 ranks first."""
    index = corpus().snapshot().indexes["en"]

    def page(claim: FeverClaim) -> str:
        return claim.page or next((match.passage.title for match in index.search(claim.text, 1)), "")

    return on_pages([replace(claim, page=page(claim)) for claim in distinct(read_claims(CLAIMS))], pages)
