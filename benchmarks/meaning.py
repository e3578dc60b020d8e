"""Scores by meaning the models' outputs in the Lucifer paper's Tables 5, 11 and 12, beside its authors' scores.

Each input is cut into its two claims at its connector, and no statement is written for them.
"""

import re
from collections.abc import Iterator

from fever_data import SHARED

from factspan.tasks.detectors.judge import LARGE
from factspan.tasks.inference.referee import Referee
from factspan.tasks.items import Dataset, GoldClaim, Item
from factspan.tasks.scoring.meaning import meanings
from factspan.tasks.verdicts import Verdict
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

_INPUT = re.compile(r"(?:\d\t)?Input \(([TF]{2})\)\t([^\t]+)\t")
_OUTPUT = re.compile(r"\t?(?:Osi|DSQ|DSL|Min|Mis|all other)\t([^\t]+)\t(\d)[^\t]*(?:\t(\d)[^\t]*\t(.*))?$")


def outputs() -> Iterator[tuple[str, str, str, int, int]]:
    """The labels, the input, an output, its score for detection, and the score that also minds wrong corrections."""
    given = None
    for line in (SHARED.parent / "papers" / "lucifer.txt").read_text(encoding="utf-8").splitlines():
        given = _INPUT.match(line) or (None if line.startswith("Table") else given)
        if given and (found := _OUTPUT.match(line)):
            better = int(found[3] or found[2])
            detection = int(found[2]) if "D3" in (found[4] or "") else better
            yield given[1], given[2], re.sub("</?u>", "", found[1]), detection, better


referee, agreed = Referee(Lake(Home.open()), LARGE), []
for labels, text, output, *theirs in outputs():
    joint = re.search(r",? (?:while|but) |, ", text)
    spans = ((0, joint.start()), (joint.end(), len(text)))
    gold = [GoldClaim("1", place, *span, labels[place] == "F", "", "") for place, span in enumerate(spans)]
    found = meanings(Dataset([Item("1", text)], gold), [Verdict("1", "ok", correction=output)], referee)
    ours = sum(it.is_kept != claim.is_false for it, claim in zip(found, gold, strict=True))
    agreed.append([ours == it for it in theirs])
    if ours != theirs[0]:
        print(f"{ours} for the authors' {theirs[0]}: {output[:120]}")
print(
    "Of {} outputs, {} have the authors' score for detection, and {} their stricter one.".format(
        len(agreed), *map(sum, zip(*agreed, strict=True))
    )
)
