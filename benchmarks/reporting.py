"""How the benchmarks print a share."""

from collections.abc import Sequence

import numpy as np


def share(hits: Sequence[bool], pages: Sequence[object] | None = None) -> str:
    """With a 95% interval from resampling the rows, or their pages where rows share one."""
    _, groups = np.unique(np.arange(len(hits)) if pages is None else np.array(pages, str), return_inverse=True)
    right, total = np.bincount(groups, hits), np.bincount(groups)
    draws = np.random.default_rng(0).integers(len(total), size=(2000, len(total)))
    low, high = np.quantile(right[draws].sum(axis=1) / total[draws].sum(axis=1), [0.025, 0.975])
    return f"{np.mean(hits):.3f} [{low:.3f}, {high:.3f}] of {len(hits):,}"
