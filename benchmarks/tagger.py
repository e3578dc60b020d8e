"""Cross-validates the tagger and a plain baseline on Mu-SHROOM, in five folds of topics across languages.

The design was chosen on the `fit` topics alone, so each figure is given for the other topics and for all.
"""

from collections import defaultdict
from dataclasses import astuple

import mushroom_data as data
import numpy as np
from reporting import share
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.model_selection import GroupKFold

from factspan.tasks.datasets.fever import is_fit_page
from factspan.tasks.detectors.tagger import verdict_of
from factspan.tasks.tagging.examples import TrainingRow, examples_of, without_evidence
from factspan.tasks.tagging.grounds import Grounder
from factspan.tasks.tagging.labels import soft_labels, without_noise
from factspan.tasks.tagging.reading import Reader
from factspan.tasks.tagging.training import fit
from factspan.tasks.tagging.words import words_of
from factspan.tasks.verdicts import Span, merged, premise_of
from factspan.warehouse.lake import Lake
from factspan.warehouse.span_metrics import by_character, iou, spearman


def read() -> dict[tuple[str, str], tuple]:
    """Each text by its set and id, with its row, grounds and example. The set `bare` has no evidence."""
    answers, corpus = data.answers(data.with_messi("Contexto")), data.corpus()
    others = [{**row, "id": f"messi:{row['id']}"} for row in data.with_messi("Contexto") + answers]
    rows, reader = [TrainingRow.model_validate(row) for row in data.training_rows() + others], Reader()
    grounded = zip(rows, Grounder(corpus, Lake(corpus.home)).ground([row.item() for row in rows]), strict=True)
    texts = {tuple(row.id.split(":")): (row, grounds) for row, grounds in grounded}
    texts |= {("bare", row.id.split(":")[1]): (row, grounds) for row, grounds in without_evidence(rows)}
    examples = examples_of(list(texts.values()), reader)
    return {key: (*text, example) for (key, text), example in zip(texts.items(), examples, strict=True)}


def plain_features(grounds: object) -> np.ndarray:
    """Position, shape, length, and presence in the evidence and the question, for a word and its two neighbours."""
    texts = (premise_of(grounds.pool), premise_of([it for its in grounds.premises for it in its]), grounds.question)
    known, words = [{word.form for word in words_of(text)} for text in texts], grounds.words
    own = np.array(
        [
            [len(word.text), word.text[0].isupper(), word.kind == "number", word.kind == "mark"]
            + [word.form in forms for forms in known]
            for word in words
        ]
    )
    places, padded = np.arange(len(words)), np.pad(own, ((1, 1), (0, 0)))
    return np.column_stack([own, padded[:-2], padded[2:], places, places / len(words), 0 * places + len(words)])


def plain_labels(grounds: object, probs: np.ndarray, threshold: float) -> tuple:
    soft = soft_labels(grounds.words, without_noise(probs.clip(0, 1)))
    return merged([Span(it.start, it.end) for it in soft if it.prob > threshold]), soft


def measured(row: TrainingRow, hard: tuple, soft: tuple) -> tuple[float, float]:
    gold_hard, gold_soft, hard, soft = ([*map(astuple, its)] for its in (row.hard, row.soft, hard, soft))
    return iou(gold_hard, hard), spearman(gold_soft, soft, len(row.text))


def baseline(training: list[tuple], testing: list[tuple]) -> list[tuple]:
    """Trained on the setting's own rows, with the threshold that is best on the topics that it was trained on."""
    rows = [plain_features(grounds) for _, grounds, _ in training]
    model = HistGradientBoostingRegressor(max_iter=150, learning_rate=0.05, early_stopping=False, random_state=0)
    weights = np.concatenate([np.full(len(its), len(its) ** -0.5) for its in rows])
    model.fit(np.vstack(rows), np.concatenate([example.shares for *_, example in training]), sample_weight=weights)
    fitted = [*zip(training, np.split(model.predict(np.vstack(rows)), np.cumsum([*map(len, rows)])[:-1]), strict=True)]
    threshold = max(
        np.arange(0.25, 0.6, 0.05),
        key=lambda bar: sum(measured(row, plain_labels(it, probs, bar)[0], ())[0] for (row, it, _), probs in fitted),
    )
    return [plain_labels(grounds, model.predict(plain_features(grounds)), threshold) for _, grounds, _ in testing]


def cross_validated(texts: dict) -> tuple[dict, dict]:
    """MeSSI's text has no stated licence, so neither system is trained on it."""
    keys, ids, ours, plain = list(texts), {row["id"] for row in data.bare()}, {}, {}
    folds = GroupKFold(5, shuffle=True, random_state=0).split(keys, groups=[it[0].topic for it in texts.values()])
    for training, testing in (([keys[place] for place in part] for part in fold) for fold in folds):
        grounded = [key for key in training if key[0] != "messi" and texts[key][1].pool]
        heads = [fit([texts[key][2] for key in its]) for its in ([it for it in training if it[0] == "bare"], grounded)]
        for key in testing:
            _, grounds, example = texts[key]
            verdict = verdict_of(grounds, *heads[bool(grounds.pool)].probabilities(example.features))
            ours[key] = verdict.hard_labels, verdict.soft_labels
        for name, source in {"reference": "reference", "pages": "pages", "messi": "pages", "bare": "bare"}.items():
            wanted = [key for key in testing if key[0] == name and key[1] in ids]
            learned = [texts[key] for key in training if key[0] == source and key[1] in ids]
            plain |= zip(wanted, baseline(learned, [texts[key] for key in wanted]), strict=True)
    return ours, plain


def report(texts: dict, ours: dict, plain: dict, held_out: bool) -> None:
    scores, flags = defaultdict(list), defaultdict(list)
    for key, (row, _, example) in texts.items():
        if held_out and is_fit_page(row.topic):
            continue
        if key in plain:
            scores[key[0], row.lang].append((*measured(row, *ours[key]), *measured(row, *plain[key]), row.topic))
        elif not key[1].startswith("fever"):
            flags[key[0], example.hallucinated].append(bool(ours[key][0]) == example.hallucinated)
    print(f"\n{'Held-out' if held_out else 'All'} topics. IoU and Spearman of the tagger, then of the baseline.")
    for name in dict.fromkeys(name for name, _ in scores):
        groups = {lang: its for (own, lang), its in scores.items() if own == name}
        means = {lang: np.mean([it[:4] for it in its], axis=0) for lang, its in groups.items()}
        for lang, values in (means | {"mean": np.mean(list(means.values()), axis=0)}).items():
            print(name, lang, len(groups.get(lang, [])) or "", *(f"{value:.3f}" for value in values))
        pooled = [it for its in groups.values() for it in its]
        gains = [share([it[n] - it[n + 2] for it in pooled], [it[4] for it in pooled]) for n in (0, 1)]
        print(f"{name}, mean gain by row: IoU {gains[0]}, Spearman {gains[1]}")
    for (name, is_wrong), hits in flags.items():
        print(f"{name}, {'changed answers with a' if is_wrong else 'correct answers with no'} label: {share(hits)}")


def calibration(texts: dict, ours: dict) -> None:
    rows = [(texts[key][0], ours[key][1]) for key in texts if key[0] == "reference" and texts[key][0].soft_labels]
    gold = np.concatenate([by_character([*map(astuple, row.soft)], len(row.text)) for row, _ in rows])
    said = np.concatenate([by_character([*map(astuple, soft)], len(row.text)) for row, soft in rows])
    bins = (said * 5).astype(int).clip(0, 4)
    pairs = (f"{said[bins == it].mean():.2f}: {gold[bins == it].mean():.2f}" for it in np.unique(bins))
    print("\nWith references, the mean soft label in each fifth, and the annotators' share there:", *pairs)


if __name__ == "__main__":
    texts = read()
    ours, plain = cross_validated(texts)
    for held_out in (True, False):
        report(texts, ours, plain, held_out)
    calibration(texts, ours)
