"""The Lucifer paper's worked examples, through the parser and the SQL. They are read from the paper itself."""

import pytest
from builders import gold_pair, publish, rows

from factspan.tasks.detectors.parsers import parse
from factspan.tasks.inference.requests import Completion


@pytest.fixture
def table(shared):
    def read(number):
        text = (shared / "papers/lucifer.txt").read_text(encoding="utf-8")
        body = text.partition(f"\n\nTable {number}:")[0].rpartition("\n\n")[2]
        return [line.split("\t") for line in body.splitlines()[1:]]

    return read


def scores(lake, table, scoring):
    (label, text, *_), *outputs = table
    pair = gold_pair("1", text, text.removesuffix(".").split(" while "), [letter == "F" for letter in label[-3:-1]])
    verdicts = {
        model: [parse(pair[0], Completion("key", f"<<START>>{output}<<END>>", "stop", 0, 0, 0), "correct")]
        for model, output, *_ in outputs
    }
    publish(lake, [pair], verdicts)
    found = dict(
        rows("select detector, sum(correct::int) from claim_outcomes where scoring = $s group by all", s=scoring)
    )
    return [found[model] for model in verdicts]


@pytest.mark.parametrize("scoring", ["exact_match", "spans"])
def test_table_5_scores_as_in_the_paper(lake, table, scoring):
    assert scores(lake, table(5), scoring) == [int(row[2]) for row in table(5)[1:]] == [2, 1, 1, 2, 2]


@pytest.mark.parametrize(("scoring", "column", "expected"), [("exact_match", 2, 0), ("spans", 3, 1)])
def test_table_11_is_misjudged_by_exact_match_and_not_by_alignment(lake, table, scoring, column, expected):
    assert scores(lake, table(11), scoring) == [int(table(11)[1][column][0])] == [expected]
