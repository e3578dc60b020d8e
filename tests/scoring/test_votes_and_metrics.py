import itertools
import random

import pytest
from builders import flagging, gold_pair, publish, rows
from scipy.stats import binomtest

from factspan.tasks.scoring.votes import Vote, VoteSettings
from factspan.tasks.verdicts import ClaimVerdict, Probabilities, Verdict

CLAIMS = ["Ann 😀 sings", "Bo is not tall"]


def pair(number, falsity, pages=None):
    return gold_pair(f"{number:03}", " while ".join(CLAIMS), CLAIMS, falsity, pages)


def test_every_ballot_of_four_members_is_counted_as_by_hand(lake):
    ballots = list(itertools.product([True, False, None], repeat=4))
    pairs = [pair(number, [True, False]) for number in range(len(ballots))]
    verdicts = {
        name: [
            flagging(gold, None if ballot[seat] is None else [ballot[seat], False])
            for (_, gold), ballot in zip(pairs, ballots, strict=True)
        ]
        for seat, name in enumerate("abcd")
    }
    verdicts["held"] = [flagging(gold, [True, True]) for _, gold in pairs]
    votes = [
        *VoteSettings(name="default", members=[*"abcd"]).expand([], [], [*"abcd"]),
        *VoteSettings(name="paper", members=[*"abcd"], rule="all").expand([], [], [*"abcd"]),
        Vote("lenient", None, None, [*"abcd", "held"], "answered", 1),
    ]
    publish(lake, pairs, verdicts, votes, held_back=["held"])

    def flags(vote):
        found = rows("select flagged from claim_outcomes where detector = $v and position = 0 order by item_id", v=vote)
        return [flag for (flag,) in found]

    tallies = [(ballot.count(True), ballot.count(False)) for ballot in ballots]
    assert flags("default") == [yes > no if yes + no >= 3 else None for yes, no in tallies]
    assert flags("lenient") == [yes > no if yes + no else None for yes, no in tallies]
    assert flags("paper") == [yes >= 3 if yes + no else None for yes, no in tallies]
    assert flags("held") == []


def test_votes_over_prompts_and_over_models_have_the_right_members():
    def members(**settings):
        return {vote.name: vote.members for vote in VoteSettings(**settings).expand(["m", "n"], ["p", "q", "r"], [])}

    assert members(over="prompts", name="two", members=["p", "r"]) == {"m/two": ["m/p", "m/r"], "n/two": ["n/p", "n/r"]}
    assert members(over="models") == {f"vote/{prompt}": [f"m/{prompt}", f"n/{prompt}"] for prompt in "pqr"}


@pytest.mark.parametrize("seed", range(3))
def test_metrics_match_arithmetic_in_python(lake, seed):
    draw = random.Random(seed)
    truths = [[draw.random() < 0.5 for _ in "ab"] for _ in range(60)]
    answers = [None if draw.random() < 0.2 else [draw.random() < 0.4 for _ in "ab"] for _ in truths]
    pairs = [pair(number, truth) for number, truth in enumerate(truths)]
    publish(lake, pairs, {"d": [flagging(gold, flags) for (_, gold), flags in zip(pairs, answers, strict=True)]})

    sentences = list(zip(truths, answers, strict=True))
    claims = [(truth[n], answer and answer[n]) for truth, answer in sentences for n in (0, 1)]
    caught, right = claims.count((True, True)), claims.count((True, True)) + claims.count((False, False))
    answered, whole = sum(flag is not None for _, flag in claims), sum(truth == answer for truth, answer in sentences)
    expected = {
        "coverage": answered / 120,
        "claim_recall": caught / sum(false for false, _ in claims),
        "claim_precision": caught / sum(flag is True for _, flag in claims),
        "claim_accuracy": right / 120,
        "claim_accuracy_answered": right / answered,
        "sentence_accuracy": whole / 60,
        "sentence_accuracy_answered": whole / (answered / 2),
    }
    assert rows(f"select {', '.join(expected)} from scores where detector = 'd'")[0] == pytest.approx(
        tuple(expected.values())
    )

    by_combination = dict(rows("select combination, sentence_accuracy from scores_by_combination where detector = 'd'"))
    for name, truth in {"TT": [False, False], "TF": [False, True], "FT": [True, False], "FF": [True, True]}.items():
        assert by_combination[name] == pytest.approx(sentences.count((truth, truth)) / truths.count(truth))

    wilson = binomtest(whole, 60).proportion_ci(method="wilson")
    interval = rows("select sentence_accuracy_low, sentence_accuracy_high from scores where detector = 'd'")[0]
    assert interval == pytest.approx(tuple(wilson), abs=1e-5)


def test_copies_of_one_page_do_not_narrow_the_interval(lake):
    pairs = [pair(number, [True, False], [f"page {number % 10}"] * 2) for number in range(100)]
    publish(lake, pairs, {"d": [flagging(gold, [n % 10 < 7, n % 10 >= 7]) for n, (_, gold) in enumerate(pairs)]})
    interval = rows("select claim_accuracy_low, claim_accuracy_high from scores where detector = 'd'")[0]
    assert interval == pytest.approx(tuple(binomtest(7, 10).proportion_ci(method="wilson")), abs=1e-5)


def test_the_baselines(lake):
    publish(lake, [pair(0, [False, True]), pair(1, [False, True]), pair(2, [True, False]), pair(3, [True, True])])
    assert rows("select detector, claim_recall, claim_precision, claim_accuracy, sentence_accuracy from scores") == [
        ("flag_everything", 1, 5 / 8, 5 / 8, 1 / 4),
        ("flag_negation", 3 / 5, 3 / 4, 5 / 8, 2 / 4),
        ("flag_nothing", 0, None, 3 / 8, 0),
    ]


def test_forced_choice_decides_claims_that_the_default_leaves_open(lake):
    item, gold = pair(0, [False, True])
    leanings = [Probabilities(0.2, 0.1, 0.7), Probabilities(0.1, 0.2, 0.7)]
    claims = tuple(
        ClaimVerdict(c.start, c.end, "not_found", probs, ()) for c, probs in zip(gold, leanings, strict=True)
    )
    publish(lake, [(item, gold)], {"d": [Verdict(item.id, "no_evidence", claims=claims)]})
    assert rows("select scoring, coverage, claim_accuracy from scores where detector = 'd'") == [
        ("forced_choice", 1, 1),
        ("spans", 0, 0),
    ]
