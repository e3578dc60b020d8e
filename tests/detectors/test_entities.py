import pytest
import spacy

from factspan import api
from factspan.tasks.detectors.entities import entity_scores

GOLD = ["metformin", "prescribed", "follow-up", "type 2 diabetes", "hypertension", "diagnosed", "months", "patient"]
GENERATED = ["metformin", "follow-up", "patient", "next quarter", "high blood pressure", "diabetes"]


def saved(folder, terms):
    pipeline = spacy.blank("en")
    if terms:
        pipeline.add_pipe("entity_ruler").add_patterns([{"label": "TERM", "pattern": term} for term in terms])
    pipeline.to_disk(folder)
    return {"use": "entities", "pipelines": {"en": str(folder)}}


def test_the_documents_two_sets_give_its_scores():
    assert [round(score, 2) for score in entity_scores(GENERATED, GOLD).values()] == [0.50, 0.38, 0.43]


def test_any_pipeline_gives_the_added_and_the_missing(tmp_path):
    text, detector = ", ".join(GENERATED), saved(tmp_path / "terms", {*GOLD, *GENERATED})
    rows = [{"text": text, "reference": ", ".join(GOLD)}, {"text": "Fine.", "reference": "patient"}, {"text": text}]
    verdict, bare, alone = api.check(rows, detector=detector)
    assert verdict.measures == {"entity_precision": 0.5, "entity_recall": 0.375, "entity_f1": pytest.approx(3 / 7)}
    assert [text[span.start : span.end] for span in verdict.hard_labels] == GENERATED[3:]
    assert verdict.notes["missing"] == ("diagnosed", "hypertension", "months", "prescribed", "type 2 diabetes")
    assert (bare.status, bare.measures["entity_recall"], alone.status) == ("no_claims", 0, "no_evidence")


def test_a_pipeline_that_finds_no_entities_is_refused(tmp_path):
    with pytest.raises(api.InputError, match="finds no entities"):
        api.check("Ann sings.", reference="Bo sings.", detector=saved(tmp_path / "blank", ()))
