import numpy as np
import pytest
from scipy.stats import norm

from factspan.tasks.nightly.changes import accuracy_drop, rate_jumps
from factspan.tasks.nightly.settings import AlarmSettings

ALPHA = AlarmSettings().false_alarm_rate / 12


def nights(random, count, rate=0.05):
    """Ten groups of 1,000 texts, whose true rates vary by a tenth of themselves from day to day, and their sum."""
    hits = random.binomial(1000, rate * random.lognormal(-0.005, 0.1, (10, count)))
    return [*([(int(it), 1000) for it in group] for group in hits), [(int(it), 10_000) for it in hits.sum(axis=0)]]


@pytest.mark.parametrize("history", [1, 7, 28])
def test_at_most_one_night_in_fifty_has_a_false_alarm(history):
    random, fired = np.random.default_rng(history), []
    for _ in range(1000):
        changes = rate_jumps([(group[0], group[1:]) for group in nights(random, history + 1)], ALPHA)
        fired.append(any(change.p_value < ALPHA for change in changes))
    assert np.mean(fired) <= 0.02


def test_a_doubling_is_caught_nine_times_in_ten_and_so_is_the_stated_change():
    random, doubled, stated = np.random.default_rng(0), [], []
    for _ in range(150):
        earlier = nights(random, 28)
        changes = rate_jumps([(it[0], past) for it, past in zip(nights(random, 1, 0.1), earlier, strict=True)], ALPHA)
        doubled += [change.p_value < ALPHA for change in changes[:10]]
        risen = nights(random, 1, 0.05 + np.mean([change.detectable for change in changes[:10]]))
        changes = rate_jumps([(it[0], past) for it, past in zip(risen, earlier, strict=True)], ALPHA)
        stated += [change.p_value < ALPHA for change in changes[:10]]
    assert np.mean(doubled) >= 0.9
    assert np.mean(stated) == pytest.approx(0.9, abs=0.04)


def test_a_group_with_no_history_or_too_few_texts_says_so():
    new, tiny, fallen = rate_jumps([((5, 5), []), ((1, 1), [(1, 2)]), ((0, 1000), [(100, 1000)] * 9)], ALPHA)
    assert (new.p_value, tiny.detectable) == (None, None)
    assert tiny.p_value > 0.1
    assert fallen.p_value > 0.99


def test_a_drop_on_the_anchors_is_mcnemars_test():
    assert accuracy_drop(0.9, 3 - 15, 3 + 15, 200, 0.01).p_value == pytest.approx(norm.cdf(-12 / 18**0.5))
    assert accuracy_drop(0.9, 0, 0, 200, 0.01).p_value == 1
