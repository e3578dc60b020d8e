"""The detectors that learn nothing from Mu-SHROOM, and the shipped tagger on other texts. Usage: PART...

messi      each gold standard that needs no language model of ours, by both readings of its rule
messi-llm  the other two in Spanish, with a small model
narrowing  `evidence` with and without the tagger
fever      how often the tagger labels FEVER's held-out claims
"""

import sys

import mushroom_data as data
import numpy as np
from reporting import share
from tagger import measured

from factspan import api
from factspan.tasks.tagging.examples import TrainingRow


def detected(records: list[dict], name: str, **options: object) -> list[tuple[TrainingRow, api.Verdict]]:
    rows = [TrainingRow.model_validate(record) for record in records]
    verdicts = api.load_detector(name, data.corpus().name, **options).detect([row.item() for row in rows])
    return list(zip(rows, verdicts, strict=True))


def show(title: str, records: list[dict], name: str, **options: object) -> None:
    """As in a submission, a row with no answer marks nothing."""
    found = detected(records, name, **options)
    iou, spearman = np.mean([measured(row, it.hard_labels, it.soft_labels) for row, it in found], axis=0)
    coverage = np.mean([it.status == "ok" for _, it in found])
    print(f"{title}: IoU {iou:.3f}, Spearman {spearman:.3f}, coverage {coverage:.2f}", flush=True)


def in_language(lang: str, records: list[dict]) -> list[dict]:
    return [record for record in records if record["lang"] == lang]


def both_rules(title: str, records: list[dict], **options: object) -> None:
    for rule in ("near_matches", "literal"):
        show(f"{title}, {rule}", records, "messi", rule=rule, **options)


english, spanish = data.with_messi("Contexto"), in_language("es", data.with_pages())
if "messi" in sys.argv:
    for gold in ("summaries", "passages"):
        both_rules(f"en, {gold} of MeSSI's text", english, gold=gold)
        both_rules(f"es, {gold} of the saved pages", spanish, gold=gold)
    both_rules("en, the answer of MeSSI's LLM", data.with_messi("Respuesta GPT"))
    for lang in ("en", "es"):
        both_rules(f"{lang}, LLM-written references", in_language(lang, data.with_references()))
if "messi-llm" in sys.argv:
    for gold in ("summaries", "passages"):
        for lang, records in (("en", english), ("es", spanish)):
            both_rules(
                f"{lang}, an answer from the {gold}", records, gold=gold, model="HuggingFaceTB/SmolLM2-360M-Instruct"
            )
if "narrowing" in sys.argv:
    for narrow in (False, True):
        show(f"evidence, narrow={narrow}", in_language("en", data.with_references()), "evidence", narrow=narrow)
if "fever" in sys.argv:
    for joined, size in ((1, 1000), (4, 200)):
        found = detected(data.fever("held_out", size, joined), "tagger")
        for is_false, title in ((False, "supported, with no label"), (True, "refuted, with a label")):
            its = [
                (verdict.hallucinated == is_false, row.topic) for row, verdict in found if row.hallucinated == is_false
            ]
            print(f"{joined} claims to a text, {title}: {share(*zip(*its, strict=True))}", flush=True)
