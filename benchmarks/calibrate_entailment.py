"""Refits the weights of `entailment` on pairs that are built from model-written sentences, and rewrites their file.

It prints their accuracy by cross-validation, in which all the pairs of one meaning stay in one fold.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from factspan import api
from factspan.tasks.datasets.hallucigen.edits import RULED_TYPES, Names, conversions, edits_of
from factspan.tasks.detectors.entailment import WEIGHTS_FILE, Entailment
from factspan.tasks.detectors.workbench import Workbench

LANGS = ("en", "en", "de", "fr", "sv", "sv")
# The lines of the source, the right hypothesis, and the sentence that the wrong one is made from.
LINES = [(2, 0, 0), (3, 0, 0), (0, 2, 2), (0, 3, 3), (2, 1, 0), (0, 1, 1), (4, 5, 5), (1, 0, 1), (5, 4, 5)]


def written(line: str, kind: str = "") -> str:
    line = re.sub(r"\{(.*?)\|(.*?)\}", r"\2" if kind == "natural" else r"\1", line)
    return re.sub(r"\[(.*?)\]", r"\1", line) if kind == "addition" else re.sub(r" \[.*?\]", "", line)


def pairs() -> Iterator[dict[str, object]]:
    blocks = Path(__file__).with_name("parallel.model-written.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    meanings = [block.splitlines() for block in blocks]
    names = Names(written(line) for lines in meanings for line in lines)
    for number, lines in enumerate(meanings):
        for turn, (first, second, third) in enumerate(LINES):
            source, right, base, lang = *(written(lines[it]) for it in (first, second, third)), LANGS[third]
            made = [(kind, right, written(lines[third], kind)) for kind in ("addition", "natural")]
            for kind in RULED_TYPES:
                made += [(kind, right, it.on(base)[0]) for it in edits_of(kind, base, lang, source, names)[:1]]
            made = [it for it in made if it[0] != "conversion"]
            # Every second one, to halve the time.
            made = made[(number + turn) % 2 :: 2]
            made += [("conversion", *(it.on(base)[0] for it in both)) for both in conversions(base, lang)]
            task = "paraphrase" if LANGS[first] == lang else "translation"
            for kind, plus, minus in made:
                yield {"meaning": number, "task": task, "type": kind, "source": source, "plus": plus, "minus": minus}


def fit(table: np.ndarray, labels: np.ndarray, groups: np.ndarray, **options: object) -> tuple[list[float], np.ndarray]:
    spreads, model = table.std(axis=0) + 1e-9, LogisticRegression(alpha=1 / 0.3, max_iter=1000, **options)
    right = cross_val_predict(model, table / spreads, labels, groups=groups, cv=GroupKFold(5)) == labels
    model.fit(table / spreads, labels)
    return np.append(model.coef_[0] / spreads, model.intercept_ if model.fit_intercept else []).round(4).tolist(), right


if __name__ == "__main__":
    rows = pl.DataFrame(pairs())
    sides = [[*rows.select("source", side).iter_rows()] for side in ("plus", "minus")]
    read = Entailment(Workbench(api.open_corpus("default"))).read([*sides[0], *sides[1]])
    plus, minus = (np.array([read[pair].features for pair in side]) for side in sides)
    labels, groups = np.repeat([0, 1], len(rows)), np.tile(rows["meaning"], 2)
    contrastive, right = fit(np.vstack([plus - minus, minus - plus]), labels, groups, fit_intercept=False)
    # Each feature is a sign of a fault. A negative weight would only tell how loose these rewordings are.
    used = np.ones(plus.shape[1], bool)
    for _ in used:
        single, alone = fit(np.vstack([plus, minus]) * used, labels, groups)
        used &= np.array(single[:-1]) >= 0
    WEIGHTS_FILE.write_text(json.dumps({"contrastive": contrastive, "single": single}) + "\n")
    rows = rows.with_columns(
        contrastive=right[: len(rows)], single=alone.reshape(2, -1).mean(axis=0), plain_nli=minus[:, 0] > plus[:, 0]
    )
    for column in ("task", "type"):
        with pl.Config(tbl_rows=20, float_precision=3):
            print(rows.group_by(column).agg(pl.len(), pl.col("contrastive", "single", "plain_nli").mean()).sort(column))
