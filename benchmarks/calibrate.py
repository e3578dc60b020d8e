"""Refits the `evidence` detector's calibration on the fit pages of FEVER dev, and rewrites its file."""

import json
from dataclasses import replace

import numpy as np
from fever_data import claims_on, corpus
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.utils.class_weight import compute_sample_weight

from factspan.tasks.datasets.lucifer import clause_of
from factspan.tasks.detectors.claims import as_sentence
from factspan.tasks.detectors.judge import CALIBRATION_FILE, Calibration, Judge
from factspan.tasks.retrieval.retriever import Retriever
from factspan.tasks.retrieval.topic import on_topic
from factspan.warehouse.lake import Lake

LABELS = ["SUPPORTS", "REFUTES", "NOT ENOUGH INFO"]
FINDINGS = ["supported", "contradicted", "not_found"]
UNDECIDABLE_FLAGGED = 0.24
PLAIN = (0.95, 0.99, 1)
# Shrinks the weights on the hidden state, which has about as many dimensions as there are examples.
STATE_SCALE = 0.025


def regress(features: list[list[float]], labels: np.ndarray, logit_count: int) -> np.ndarray:
    """Claims that have no features take no part."""
    rows, weights = [number for number, row in enumerate(features) if row], compute_sample_weight("balanced", labels)
    table = np.array([features[row] for row in rows])
    scale = np.where(np.arange(table.shape[1]) < logit_count, 1, STATE_SCALE / table.std(axis=0))
    model = LogisticRegression(max_iter=2000).fit((table - table.mean(axis=0)) * scale, labels[rows], weights[rows])
    slopes = model.coef_ * scale
    return np.column_stack([slopes, model.intercept_ - slopes @ table.mean(axis=0)]).round(5)


def fit(base: list[list[float]], large: list[list[float]], labels: np.ndarray) -> Calibration:
    both = [its and [*first[:3], *its] for first, its in zip(base, large, strict=True)]
    return Calibration(regress(base, labels, 3), regress(both, labels, 6), flag_above=0)


def main() -> None:
    claims, pages = claims_on("fit"), corpus()
    lake, index = Lake(pages.home), pages.snapshot().indexes["en"]
    statements = [as_sentence(clause_of(claim.text)) for claim in claims]
    hits = Retriever(lake).retrieve((statement, index) for statement in statements)
    read = [(statement, on_topic(statement, found)) for statement, found in zip(statements, hits, strict=True)]
    judge, labels = Judge(lake), np.array([LABELS.index(claim.label) for claim in claims])
    base = judge.read_quickly(read)
    # To learn from, the large model reads more claims than it will be asked about: all but the plainest.
    large = judge.read_closely(read, [bool(row) and not (softmax(row[:3]) > PLAIN).any() for row in base])

    # The threshold is set on predictions for pages that their regression has not seen.
    guesses = {}
    for seen, unseen in GroupKFold(10).split(labels, groups=[claim.page for claim in claims]):
        calibration = fit([base[row] for row in seen], [large[row] for row in seen], labels[seen])
        for row in unseen:
            guesses[row] = calibration.probabilities(base[row], () if calibration.is_sure(base[row]) else large[row])
    probs = [guesses[row] for row in range(len(claims))]
    leaning = np.array([it.contradicted if it.contradicted > it.supported else 0 for it in probs])
    threshold = round(float(np.quantile(leaning[labels == 2], 1 - UNDECIDABLE_FLAGGED)), 3)

    final = fit(base, large, labels)
    stored = {"flag_above": threshold, "base": final.base.tolist(), "both": final.both.tolist()}
    CALIBRATION_FILE.write_text(json.dumps(stored) + "\n")
    false, decidable = labels == 1, labels < 2
    print(f"{len(claims)} claims, flagged above {threshold}. Cross-validated:")
    print(f"accuracy {((leaning > threshold) == false)[decidable].mean():.3f}")
    print(f"forced choice {((leaning > 0) == false)[decidable].mean():.3f}")
    found = [FINDINGS.index(replace(final, flag_above=threshold).finding(it)) for it in probs]
    print(f"three-way {(found == labels).mean():.3f}")


if __name__ == "__main__":
    main()
