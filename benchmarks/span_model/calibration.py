"""Fits the combiner and its threshold on rows that the word model was not trained on.

Usage: python -m span_model.calibration

The models' scores are cached in the lake, so an interrupted run resumes.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import numpy as np
from sklearn.linear_model import LogisticRegression
from source_data import LabelledItem, load_ragtruth
from sources import print_report

from factspan.tasks.detectors.evidence.combiner import (
    COMBINER_PATH,
    Combiner,
    Route,
    extract_features,
    extract_word_features,
)
from factspan.tasks.detectors.evidence.span_cascade import RawScores, SpanCascade
from factspan.tasks.detectors.evidence.span_verdicts import build_verdict
from factspan.tasks.detectors.evidence.word_scores import UNSUPPORTED
from factspan.tasks.items import Item
from factspan.tasks.verdicts import Span
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

from . import examples
from .dialogue_examples import list_variants, read_dialogues

RAGTRUTH_INTERVAL, MULTILINGUAL_TURN_INTERVAL = 3, 2
MAX_FALSE_ALARM_RATE = 0.125
# Half of the dialogue answers are wrong. This weight makes it a third, which is nearer to real answers.
WRONG_DIALOGUE_WEIGHT = 0.5

Sample = tuple[LabelledItem, RawScores]


def load_dialogues() -> Iterator[LabelledItem]:
    """Yield a faithful and a wrong answer for each turn of the dialogues that were set aside.

    The multilingual route does not weigh the word model's odds, so it can also use that model's training dialogues.
    """
    rng = random.Random(0)
    others = [(entry, False) for entry, is_english in read_dialogues(is_dev=False) if not is_english]
    for index, (entry, is_english) in enumerate([*read_dialogues(is_dev=True), *others]):
        for turn in entry["turns"][:: 1 if is_english else MULTILINGUAL_TURN_INTERVAL]:
            faithful, *wrong = list_variants(str(turn["answer"]))
            for answer in (faithful, *rng.sample(wrong, min(len(wrong), 1))):
                spans = tuple(
                    Span(start, end) for start, end, mask in answer.list_labels() if mask & examples.UNSUPPORTED
                )
                item = Item("", answer.text, question=turn.get("question"), source=tuple(entry["source"]))
                yield LabelledItem(item, bool(spans), str(index), "english" if is_english else "multilingual", spans)


def score_rows(cascade: SpanCascade, rows: Sequence[LabelledItem], fast: bool = False) -> list[Sample]:
    items = [cascade.window_builder.window_item(row.item) for row in rows]
    return list(zip(rows, cascade.score_items(items, fast), strict=True))


def overlaps_any(span: Span, others: Sequence[Span]) -> bool:
    return any(span.start < other.end and other.start < span.end for other in others)


def fit_regressions(samples: Sequence[Sample]) -> dict[Route, list[float]]:
    rows_by_route: dict[Route, list[list[float]]] = defaultdict(list)
    for row, scores in samples:
        for segment, checks in zip(scores.segments, scores.checks, strict=True):
            if not segment.is_claim:
                continue
            label = overlaps_any(segment, row.spans)
            # Any segment of a long English text may be left to the word model.
            is_long = scores.item.is_english and scores.claim_count > 1
            for used_checks in [checks, []] if checks and is_long else [checks]:
                route, features = extract_features(scores.item, segment, used_checks, scores.claim_count)
                rows_by_route[route].append(
                    [*features, label, WRONG_DIALOGUE_WEIGHT if row.hallucinated and not row.item.id else 1]
                )
    regressions = {}
    for route, rows in rows_by_route.items():
        table = np.array(rows)
        model = LogisticRegression(fit_intercept=False, max_iter=1000).fit(table[:, :-2], *table[:, -2:].T)
        regressions[route] = model.coef_[0].round(4).tolist()
    return regressions


def fit_word_regression(samples: Sequence[Sample]) -> list[float]:
    flawed = [(row, s) for row, scores in samples for s in scores.segments if overlaps_any(s, row.spans)]
    features = np.vstack([extract_word_features(segment) for _, segment in flawed])
    labels = [overlaps_any(word, row.spans) for row, segment in flawed for word in segment.words]
    return LogisticRegression(fit_intercept=False).fit(features, labels).coef_[0].round(4).tolist()


def choose_threshold(samples: Sequence[Sample], combiner: Combiner) -> float:
    """Return the lowest threshold that flags at most `MAX_FALSE_ALARM_RATE` of the faithful answers."""
    faithful = [(row, scores) for row, scores in samples if not row.hallucinated]
    peaks = [
        max((s.probs[:, UNSUPPORTED].max() for s in scores.calibrate(combiner) if s.is_claim), default=0)
        for _, scores in faithful
    ]
    return round(float(np.quantile(peaks, 1 - MAX_FALSE_ALARM_RATE)), 2)


def fit_combiner() -> Combiner:
    cascade, all_rows = SpanCascade(Lake(Home.open())), load_ragtruth("dev")
    # A source's six responses are by six models, so each source starts at another one.
    rows = [row for index, row in enumerate(all_rows) if (index + index // 6) % RAGTRUTH_INTERVAL == 0]
    ragtruth, fast_ragtruth = score_rows(cascade, rows), score_rows(cascade, rows, fast=True)
    regressions = fit_regressions([*ragtruth, *score_rows(cascade, list(load_dialogues()))])
    combiner = Combiner(regressions, fit_word_regression(ragtruth), 0, 0)
    thresholds = [choose_threshold(samples, combiner) for samples in (ragtruth, fast_ragtruth)]
    verdicts = [build_verdict(row.item, scores.calibrate(combiner), thresholds[0]) for row, scores in ragtruth]
    print_report("ragtruth", rows, verdicts)
    return replace(combiner, flag_above=thresholds[0], fast_flag_above=thresholds[1])


if __name__ == "__main__":
    COMBINER_PATH.write_text(json.dumps(asdict(fit_combiner())) + "\n")
