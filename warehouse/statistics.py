"""The SQL macros and functions that marts and comparisons are built from."""

from collections import Counter
from collections.abc import Sequence

import duckdb
import numpy as np

from .. import sql
from .span_metrics import iou, spearman

# A mean over several rows is no whole number. The test stays exact on any rounding that ignores the sign.
_STEPS = 12


def add_functions(connection: duckdb.DuckDBPyConnection) -> None:
    connection.create_function("sign_flip_p", sign_flip_p, ["double[]", "double"], "double")  # pyright: ignore
    connection.create_function("t_quantile", t_quantile, ["double", "double"], "double")  # pyright: ignore
    connection.create_function("span_iou", iou, ["int[][]"] * 2, "double")  # pyright: ignore
    connection.create_function("span_spearman", spearman, [*["double[][]"] * 2, "int"], "double")  # pyright: ignore
    connection.execute(sql.read("staging/macros"))


def t_quantile(probability: float, degrees: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees, probability))


def sign_flip_p(differences: Sequence[float], scale: float = 1) -> float:
    """The share of all ways to swap the two sides within clusters that give a total this far from zero.

    `differences` has each cluster's sum, and the total is multiplied by `scale` first. With one yes-or-no pair to a
    cluster, this is McNemar's exact test.
    """
    from scipy.signal import convolve
    from scipy.stats import binom

    steps = np.rint(np.array(differences) * _STEPS).astype(int)
    if not steps.any():
        return 1.0
    steps = steps[steps != 0] // np.gcd.reduce(steps)
    chances = np.ones(1)
    for size, count in Counter(np.abs(steps).tolist()).items():
        spread = np.zeros(size * count + 1)
        spread[::size] = binom.pmf(np.arange(count + 1), count, 0.5)
        chances = convolve(chances, spread)
    totals = 2 * np.arange(len(chances)) - (len(chances) - 1)
    return float(np.clip(chances[np.abs(totals) >= abs(steps.sum()) * scale - 1e-9].sum(), 0, 1))
