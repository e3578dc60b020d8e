"""HalluciGen. Usage: one of these.

trial        the default detector on the labelled trial rows, beside plain multilingual NLI
cues FILE    how well the hypotheses alone, or their overlap with the source, tell a built set's pairs apart
carry FILE...  the accuracy of `entailment` and of `evidence` on each file, as before and after `factspan break`
"""

import sys
from pathlib import Path

import numpy as np
from fever_data import SHARED
from reporting import share
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from factspan import api
from factspan.tasks.datasets.hallucigen.breaking import margins
from factspan.tasks.datasets.hallucigen.files import read_pairs
from factspan.tasks.datasets.hallucigen.pairs import overlap
from factspan.tasks.inference.referee import Referee
from factspan.tasks.tagging.reading import NLI
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake


def trial() -> None:
    detector, plain = api.load_detector("entailment"), Referee(Lake(Home.open()), NLI)
    for task in ("paraphrase", "translation"):
        rows = read_pairs(sorted((SHARED / "hallucigen" / task).glob("trial*")))
        pluses, minuses = (
            plain.entailed([(it.source, getattr(it, side)) for it in rows]) for side in ("plus", "minus")
        )
        right = sum(margin > 0 for margin in margins(detector, rows))
        print(f"{task}: {right} of {len(rows)}. Plain NLI: {np.greater(pluses, minuses).sum()}")


def cues(file: str) -> None:
    """Each classifier is cross-validated, and picks the likelier of a pair. A tie counts as half."""
    rows = read_pairs([Path(file)])
    texts, sources = [row.plus for row in rows] + [row.minus for row in rows], [row.source for row in rows] * 2
    labels, groups = np.repeat([0, 1], len(rows)), np.tile(np.arange(len(rows)), 2)
    words = TfidfVectorizer(ngram_range=(1, 2)).fit_transform(texts).toarray()
    tables = {
        "hypotheses alone": np.column_stack([words, [len(text.split()) / 10 for text in texts]]),
        "overlap": np.array([(overlap(*it), overlap(*it[::-1])) for it in zip(sources, texts, strict=True)]),
    }
    for name, table in tables.items():
        folds = {"groups": groups, "cv": GroupKFold(10), "method": "decision_function"}
        odds = cross_val_predict(LogisticRegression(alpha=0.1, max_iter=1000), table, labels, **folds)
        picked = (np.sign(np.diff(odds.reshape(2, -1), axis=0)[0]) + 1) / 2
        print(f"{name}: {share(picked)} in pairs, and {np.mean((odds > 0) == labels):.3f} one at a time")


def carry(*files: str) -> None:
    for name, options in (("entailment", {}), ("evidence", {"narrow": False})):
        detector = api.load_detector(name, **options)
        for file in files:
            print(f"{name} on {file}: {share([it > 0 for it in margins(detector, read_pairs([Path(file)]))])}")


if __name__ == "__main__":
    {"trial": trial, "cues": cues, "carry": carry}[sys.argv[1]](*sys.argv[2:])
