"""How often a gold sentence is among a claim's first passages. Usage: [fit]"""

import sys

import fever_data
import fm2_data
from reporting import share

from factspan.tasks.datasets.fever import FeverClaim
from factspan.tasks.items import GoldEvidence
from factspan.tasks.retrieval.corpus import Corpus
from factspan.tasks.retrieval.index import Match
from factspan.tasks.retrieval.ranking import Ranker
from factspan.warehouse.lake import Lake


def with_distractors() -> Corpus:
    """Every other shared page goes into the English index. The subset comes last, and so keeps its own titles."""
    corpus = fm2_data.corpus("fever-and-others")
    others = [fever_data.SHARED / "wikipedia" / "dumps", fever_data.SHARED / "mushroom" / "pages"]
    archives = [file for folder in others for file in sorted(folder.iterdir())]
    load = corpus.add([*archives, fever_data.FOLDER / "wiki-subset.jsonl"], lang="en")
    print(f"With distractors: {load.page_count:,} pages, {load.passage_count:,} passages")
    return corpus


def measure(name: str, corpus: Corpus, claims: list[FeverClaim]) -> None:
    claims, index = [claim for claim in claims if claim.evidence], corpus.snapshot().indexes["en"]
    ranked = Ranker(Lake(corpus.home)).passages([(claim.text, index) for claim in claims])
    rankings = {
        "BM25 with titles": [index.search(claim.text, 5) for claim in claims],
        "default": [[hit.match for hit in hits] for hits in ranked],
    }
    for way, found in rankings.items():
        for k in (1, 5):
            hits = [has_gold(claim, matches[:k]) for claim, matches in zip(claims, found, strict=True)]
            print(f"{name}, {way}, top {k}: {share(hits, [claim.page for claim in claims])}", flush=True)


def has_gold(claim: FeverClaim, matches: list[Match]) -> bool:
    return any(GoldEvidence(it.passage.title, it.passage.position) in claim.evidence for it in matches)


part = "fit" if sys.argv[1:] == ["fit"] else "held_out"
measure("FEVER", fever_data.corpus(), fever_data.claims_on(part))
measure("FEVER with distractors", with_distractors(), fever_data.claims_on(part))
measure("Fool Me Twice", fm2_data.corpus(), fm2_data.claims_on(part))
