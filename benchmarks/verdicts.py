"""`evidence` on single claims of FEVER and Fool Me Twice, from pages that its defaults were not fitted to."""

import fever_data
import fm2_data
import numpy as np
from reporting import share

from factspan import api

LABELS = {True: "REFUTES", False: "SUPPORTS", None: "NOT ENOUGH INFO"}

for name, data in (("Fool Me Twice", fm2_data), ("FEVER", fever_data)):
    claims = data.claims_on("held_out")
    verdicts = api.load_detector(corpus=data.corpus().name).detect([api.Item(it.id, it.text) for it in claims])
    gold, pages = np.array([it.label for it in claims]), np.array([it.page for it in claims])
    said = np.array([LABELS[it.hallucinated] if it.status in ("ok", "no_evidence") else it.status for it in verdicts])
    forced = np.array([any(c.probs.contradicted > c.probs.supported for c in it.claims) for it in verdicts])
    open_question, every = gold == LABELS[None], np.full(len(claims), True)
    for measure, hits, rows in (
        ("three-way accuracy", said == gold, every),
        ("forced choice", forced == (gold == LABELS[True]), ~open_question),
        ("NOT ENOUGH INFO flagged", said == LABELS[True], open_question),
        ("NOT ENOUGH INFO flagged by forced choice", forced, open_question),
    ):
        if rows.any():
            print(f"{name}, {measure}: {share(hits[rows], pages[rows])}", flush=True)
