"""The paired tests against SciPy's and statsmodels'."""

import numpy as np
import pytest
from builders import flagging, gold_pair, publish, rows
from hypothesis import given
from hypothesis import strategies as st
from nights import KEYWORD, answers, day, nightly, write_logs
from scipy import stats
from statsmodels.api import OLS
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

from factspan import api
from factspan.cli.main import main
from factspan.flows.main import backfill
from factspan.warehouse.statistics import sign_flip_p


@given(st.integers(0, 3000), st.integers(0, 3000), st.integers(0, 5))
def test_single_pairs_give_mcnemars_exact_test(gained, lost, tied):
    expected = mcnemar([[0, gained], [lost, 0]], exact=True).pvalue
    assert sign_flip_p([1] * gained + [-1] * lost + [0] * tied) == pytest.approx(expected, rel=1e-6, abs=1e-12)


@given(st.lists(st.integers(-12, 12), min_size=2, max_size=9), st.sampled_from([1, 2, 3]))
def test_clusters_give_scipys_permutation_test(sums, rows_per_key):
    expected = stats.permutation_test([sums], np.sum, permutation_type="samples").pvalue
    assert sign_flip_p([it / rows_per_key for it in sums]) == pytest.approx(expected)


def compared(lake, pages, right):
    """Publishes sentences of two false claims. `right` says for each detector which of them it flags."""
    pairs = [gold_pair(f"i{n}", "Aa, bb", ["Aa", "bb"], [True, True], its) for n, its in enumerate(pages)]
    found = {
        name: [flagging(gold, flags) for (_, gold), flags in zip(pairs, its, strict=True)]
        for name, its in right.items()
    }
    publish(lake, pairs, found)


def test_a_family_is_corrected_as_holm_does_and_only_for_its_members(lake):
    random = np.random.default_rng(1)
    right = {name: random.random((200, 2)) < share for name, share in (("a", 0.7), ("b", 0.76), ("c", 0.85))}
    compared(lake, [None] * 200, right)
    table = api.compare("trial", ["a", "b", "c"])
    tests = [dict(zip(table.columns, row, strict=True)) for row in table.rows if row[0] == "sentence_accuracy"]
    expected = []
    for test in tests:
        a, b = (right[test[side]].all(axis=1) for side in ("name_a", "name_b"))
        expected.append(mcnemar([[0, sum(a & ~b)], [sum(b & ~a), 0]]).pvalue)
        interval = stats.ttest_rel(b * 1.0, a * 1.0).confidence_interval(1 - 0.05 / 3)
        assert (test["difference_low"], test["difference_high"]) == pytest.approx(interval, abs=0.002)
    assert [test["p_value"] for test in tests] == pytest.approx(expected)
    assert [test["holm_p_value"] for test in tests] == pytest.approx(multipletests(expected, method="holm")[1])
    assert rows("select distinct comparison_count from detector_comparisons") == [(15,)]
    with pytest.raises(api.InputError, match="`z` has no pairs"):
        api.compare("trial", ["a", "b", "z"])


@pytest.mark.parametrize("two_way", [False, True])
def test_claims_of_one_page_are_resampled_together(lake, two_way):
    random = np.random.default_rng(2)
    pages = random.integers(60, size=(400, 2)) if two_way else random.integers(60, size=(400, 1)).repeat(2, axis=1)
    right = {name: random.random((400, 1)) < random.beta(2, 1, 60)[pages] for name in "ab"}
    compared(lake, [[str(page) for page in its] for its in pages], right)
    [(low, high, p_value)] = rows(
        "select difference_low, difference_high, p_value from detector_comparisons"
        " where metric = 'claim_accuracy' and name_a = 'a' and name_b = 'b'"
    )
    differences = (right["b"] * 1.0 - right["a"]).ravel()
    groups = np.column_stack([pages.ravel(), np.arange(400).repeat(2)]) if two_way else pages.ravel()
    fit = OLS(differences, np.ones(800)).fit(cov_type="cluster", cov_kwds={"groups": groups})
    error = (high - low) / 2 / stats.t.ppf(1 - 0.025 / 10, 59)
    assert error == pytest.approx(fit.bse[0], rel=0.02)
    assert error > 1.5 * stats.sem(differences)
    assert p_value == pytest.approx(fit.pvalues[0], abs=0.05)
    if not two_way:
        totals = (np.bincount(groups, differences), np.bincount(groups))
        resampled = stats.bootstrap(totals, lambda a, n: a.sum() / n.sum(), paired=True, n_resamples=2000, rng=random)
        assert error == pytest.approx(resampled.standard_error, rel=0.05)


def test_generators_pair_on_a_column_within_a_night_and_across_nights(tmp_path, server, capsys):
    write_logs(tmp_path, 1, answers(1, 50, 20, "old") + answers(1, 40, 8, "new"))
    write_logs(tmp_path, 2, [{**row, "source": "One source."} for row in answers(2, 30, 0, "newer")])
    file = nightly(tmp_path, {"pair_on": "topic"}, detectors=[KEYWORD, "stand_ins:Other"])
    backfill(file, day(1), day(2))
    assert rows(
        "select name_a, name_b, pair_count, difference, p_value from generator_comparisons where detector = $name",
        name=KEYWORD,
    ) == [("new", "old", 40, 0.3, pytest.approx(2 / 2**12))]
    assert rows("select distinct metric, pair_count from detector_comparisons order by all") == [
        ("flagged_rate", 30),
        ("flagged_rate", 90),
    ]
    table = api.compare(file, ["newer", "old"], by="Model", first_date=day(1))
    test = dict(zip(table.columns, table.rows[0], strict=True))
    assert (test["pair_count"], test["cluster_count"], test["p_value"]) == (30, 1, 1)
    assert main(["compare", "trial", "new", "old", "--by", "model", "--to", str(day(1))]) == 0
    assert "b is higher" in capsys.readouterr().out
