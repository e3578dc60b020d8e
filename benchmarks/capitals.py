"""How often the second claim's capital is right, on 300 random claims from pages that the rule was not tuned on.

A model labelled them, without sight of the rule's answers. Give a model's name to score the paper's way too.
"""

import sys
from pathlib import Path

import polars as pl
from fever_data import CLAIMS

from factspan.tasks.datasets.asked_capitals import AskedCapitals
from factspan.tasks.datasets.capitals import UsageCapitals
from factspan.tasks.datasets.fever import read_claims
from factspan.tasks.inference.completions import Conversation
from factspan.tasks.inference.model import Model, ModelSettings
from factspan.warehouse.home import Home
from factspan.warehouse.lake import Lake

labels = dict(pl.read_csv(Path(__file__).with_name("capitals.model-labelled.csv")).iter_rows())
every_claim = read_claims(CLAIMS)
claims = [claim for claim in every_claim if int(claim.id) in labels]
judges = {"default": UsageCapitals(every_claim)} | {
    name: AskedCapitals(Conversation(Lake(Home.open()), Model.resolve(ModelSettings(id=name)))) for name in sys.argv[1:]
}
print(f"always keeping it: {sum(labels.values())} of {len(labels)} right")
for name, judge in judges.items():
    answers = judge.keeps_capital(claims)
    wrong = [claim for claim, answer in zip(claims, answers, strict=True) if answer == (not labels[int(claim.id)])]
    unclear = answers.count(None)
    print(f"{name}: {len(claims) - len(wrong) - unclear} right, {len(wrong)} wrong, {unclear} unclear")
    print(*(f"  {claim.text}" for claim in wrong[:10]), sep="\n")
