"""False alarms and caught doublings in simulated years of ten groups: python benchmarks/alarms.py [SEED]

Each night is tested as the flow tests it, with all texts together as an eleventh group, and a night that fired stays
out of that group's baseline.
"""

import sys

import numpy as np
from tabulate import tabulate

from factspan.tasks.nightly.changes import Count, rate_jumps
from factspan.tasks.nightly.settings import BASELINE_DAYS, AlarmSettings

YEARS, NIGHTS, GROUPS, RATE = 10, 365, 10, 0.05
# The share with no answer has a twelfth monitor. Here every text has one, so it never fires.
ALPHA = AlarmSettings().false_alarm_rate / (GROUPS + 2)
random = np.random.default_rng(int(sys.argv[1]) if sys.argv[1:] else 11)


def counts(rates: np.ndarray, size: int) -> list[Count]:
    hits = random.binomial(size, rates).tolist()
    return [*((it, size) for it in hits), (sum(hits), size * GROUPS)]


def simulate(own: float, shared: float, memory: float, size: int) -> list[str]:
    """`own` and `shared` are how much a group's true rate varies, alone and with all others, as shares of the rate."""
    false, caught, early = [], [], []
    for _ in range(YEARS):
        past: list[list[tuple[int, Count]]] = [[] for _ in range(GROUPS + 1)]
        drift = random.normal(size=GROUPS + 1)
        for night in range(NIGHTS):
            drift = memory * drift + (1 - memory**2) ** 0.5 * random.normal(size=GROUPS + 1)
            rates = RATE * np.exp(own * drift[:-1] + shared * drift[-1] - (own**2 + shared**2) / 2)

            def fired(tonight: list[Count], days: int, night: int = night, past: list = past) -> list[bool]:
                earlier = [[count for when, count in its[-days:] if night - when <= days] for its in past]
                changes = rate_jumps(list(zip(tonight, earlier, strict=True)), ALPHA)
                return [change.is_below(ALPHA) for change in changes]

            if night >= BASELINE_DAYS and night % 2:
                # One group of 1,000 doubles, or else all ten of 100. Only the alarm on those 1,000 texts counts.
                doubled = counts(rates * np.where((np.arange(GROUPS) == 0) | (size < 1000), 2, 1), size)
                watching = 0 if size == 1000 else GROUPS
                caught.append(fired(doubled, BASELINE_DAYS)[watching])
                early.append(fired(doubled, 7)[watching])
            alarms = fired(tonight := counts(rates, size), BASELINE_DAYS)
            false.append(any(alarms))
            for its, count, alarm in zip(past, tonight, alarms, strict=True):
                its += [] if alarm else [(night, count)]
    return [f"{np.mean(it):.1%}" for it in (false, caught, early)]


CASES = {
    "none": (0, 0, 0, 1000),
    "a tenth of the rate": (0.1, 0, 0, 1000),
    "a tenth, half of its variance shared, and lasting": (0.0707, 0.0707, 0.5, 1000),
    "a tenth; groups of 100, all doubled": (0.1, 0, 0, 100),
    "a fifth": (0.2, 0, 0, 1000),
}
rows = [[name, *simulate(*case)] for name, case in CASES.items()]
print(
    tabulate(rows, ["day-to-day variation", "nights with a false alarm", "doubling caught", "with 7 nights' baseline"])
)
