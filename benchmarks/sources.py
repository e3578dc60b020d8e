"""Measures the default detector on texts with a source. With no SET, it runs all of them."""

import argparse
from collections.abc import Callable, Sequence
from itertools import groupby

import numpy as np
from source_data import LOADERS, LabelledItem, sample_rows

from factspan import api

# The columns of `count_outcomes`.
CAUGHT, MISSED, FALSE_ALARM, PASSED, SHARED_CHARACTERS, MARKED_CHARACTERS, GOLD_CHARACTERS = range(7)
METRICS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "answer F1": lambda n: 2 * n[CAUGHT] / (2 * n[CAUGHT] + n[MISSED] + n[FALSE_ALARM]),
    "span F1": lambda n: 2 * n[SHARED_CHARACTERS] / (n[MARKED_CHARACTERS] + n[GOLD_CHARACTERS]),
    "balanced accuracy": lambda n: (METRICS["caught"](n) + 1 - METRICS["false alarms"](n)) / 2,
    "caught": lambda n: n[CAUGHT] / (n[CAUGHT] + n[MISSED]),
    "false alarms": lambda n: n[FALSE_ALARM] / (n[FALSE_ALARM] + n[PASSED]),
    "reported rate": lambda n: (n[CAUGHT] + n[FALSE_ALARM]) / n[: PASSED + 1].sum(axis=0),
    "true rate": lambda n: (n[CAUGHT] + n[MISSED]) / n[: PASSED + 1].sum(axis=0),
}
REPORTED_METRICS = {
    "ragtruth": ("answer F1", "span F1", "false alarms", "caught", "reported rate", "true rate"),
    "mtrag": ("false alarms",),
    "edits": ("caught",),
}
DEFAULT_METRICS = ("balanced accuracy", "caught", "false alarms")


def count_outcomes(row: LabelledItem, verdict: api.Verdict) -> list[int]:
    """A text with no claims passes. A text that could not be checked counts as an error."""
    is_flagged = bool(verdict.hallucinated) if verdict.status in ("ok", "no_claims") else not row.hallucinated
    marked, gold = (
        {offset for span in spans for offset in range(span.start, span.end)}
        for spans in (verdict.hard_labels, row.spans)
    )
    outcome = 2 * (not row.hallucinated) + (not is_flagged)
    return [*(index == outcome for index in range(4)), len(marked & gold), len(marked), len(gold)]


def format_metrics(names: Sequence[str], rows: Sequence[LabelledItem], verdicts: Sequence[api.Verdict]) -> str:
    """The 95% intervals resample sources."""
    _, groups = np.unique([row.group for row in rows], return_inverse=True)
    counts = np.zeros((groups.max() + 1, GOLD_CHARACTERS + 1))
    np.add.at(counts, groups, [*map(count_outcomes, rows, verdicts, strict=True)])
    draws = counts[np.random.default_rng(0).integers(len(counts), size=(2000, len(counts)))].sum(axis=1).T
    parts = []
    for name in names:
        with np.errstate(invalid="ignore"):
            low, high = np.nanquantile(METRICS[name](draws), [0.025, 0.975])
            parts.append(f"{name} {METRICS[name](counts.sum(axis=0)):.3f} [{low:.3f}, {high:.3f}]")
    return f"{len(rows):,} texts: {', '.join(parts)}"


def print_report(name: str, rows: Sequence[LabelledItem], verdicts: Sequence[api.Verdict]) -> None:
    metrics = REPORTED_METRICS.get(name.removesuffix("-dev"), DEFAULT_METRICS)
    print(f"{name}, {format_metrics(metrics, rows, verdicts)}", flush=True)
    pairs = sorted(zip(rows, verdicts, strict=True), key=lambda pair: pair[0].subset)
    for subset, subset_pairs in groupby(pairs, lambda pair: pair[0].subset):
        if subset:
            print(f"  {subset}, {format_metrics(metrics, *zip(*subset_pairs, strict=True))}")
    for peer in rows[0].peer_scores:
        scores = [row.peer_scores[peer] for row in rows]
        peer_verdicts = [
            api.Verdict("", "error") if s is None else api.Verdict("", "ok", 1 - s, s < 0.5) for s in scores
        ]
        print(f"  {peer}, {format_metrics(metrics[:1], rows, peer_verdicts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", choices=list(LOADERS), metavar="SET", help=", ".join(LOADERS))
    parser.add_argument("--fast", action="store_true", help="measure the option `fast`")
    parser.add_argument("--sample", type=int, metavar="N", help="take only N random rows of each set")
    arguments = parser.parse_args()
    detector = api.load_detector(fast=arguments.fast)
    for set_name in arguments.sets or LOADERS:
        labelled = sample_rows(LOADERS[set_name](), arguments.sample)
        print_report(set_name, labelled, detector.detect([row.item for row in labelled]))
