"""Fits the classifier of sentences that need no support, and prints its errors on the dialogues that were set aside.

Usage: python -m span_model.claim_fitting
"""

import random
from collections.abc import Iterable

import numpy as np
from safetensors.numpy import save_file
from sklearn.neural_network import MLPClassifier

from factspan.tasks.detectors.evidence.claim_classifier import CLAIM_CLASSIFIER_PATH, EMBEDDING_SCALE
from factspan.tasks.retrieval.embeddings import Embedder
from factspan.tasks.retrieval.ranking import MULTILINGUAL_EMBEDDER
from factspan.tasks.text.segments import split_segments

from . import claim_examples, dialogue_examples, document_examples
from .examples import CONTRADICTED, NO_CLAIM, NOT_FOUND, SUPPORTED, Answer

RAGTRUTH_ANSWER_COUNT, BARE_ANSWER_COUNT = 350, 200


def label_sentences(answers: Iterable[Answer]) -> dict[str, bool]:
    """Map each sentence to whether it asserts nothing. One with no exact label is left out."""
    labels = {}
    for answer in answers:
        for segment in split_segments(answer.text, "en"):
            sentence = answer[segment.start : segment.end]
            masks = {mask for character, mask in zip(sentence.text, sentence.masks, strict=True) if character.isalnum()}
            if masks == {NO_CLAIM} or masks & {SUPPORTED, NOT_FOUND}:
                labels[sentence.text] = masks == {NO_CLAIM}
    return labels


def list_dialogue_answers(is_dev: bool) -> list[Answer]:
    """Leave out the contradicted variants: a false refusal reads exactly like an honest one."""
    turns = [turn for entry, _ in dialogue_examples.read_dialogues(is_dev) for turn in entry["turns"]]
    variants = (answer for turn in turns for answer in dialogue_examples.list_variants(str(turn["answer"])))
    return [answer for answer in variants if CONTRADICTED not in answer.masks]


def list_training_answers() -> list[Answer]:
    rng, phrases = random.Random(0), dialogue_examples.read_data(dialogue_examples.NON_CLAIMS_PATH)
    non_claims = [
        Answer.from_text(phrase.replace("{name}", rng.choice(dialogue_examples.USER_NAMES)), NO_CLAIM)
        for kinds in phrases.values()
        for kind in kinds.values()
        for phrase in kind
    ]
    examples = [
        *rng.sample(document_examples.load_ragtruth_examples(), RAGTRUTH_ANSWER_COUNT),
        *claim_examples.generate_bare_answer_examples(BARE_ANSWER_COUNT, rng),
    ]
    return [*(example.answer for example in examples), *list_dialogue_answers(is_dev=False), *non_claims]


def fit_classifier() -> None:
    embedder = Embedder(MULTILINGUAL_EMBEDDER)
    train, dev = label_sentences(list_training_answers()), label_sentences(list_dialogue_answers(is_dev=True))
    model = MLPClassifier((64,), alpha=1.0, max_iter=60, random_state=0)
    model.fit(EMBEDDING_SCALE * embedder.embed(list(train)), list(train.values()))
    tensors = {
        f"{layer}.{part}": np.ascontiguousarray(values, np.float32)
        for layer, weight, bias in zip(("hidden", "output"), model.coefs_, model.intercepts_, strict=True)
        for part, values in (("weight", weight), ("bias", bias))
    }
    save_file(tensors, CLAIM_CLASSIFIER_PATH)
    predicted, expected = model.predict(EMBEDDING_SCALE * embedder.embed(list(dev))), np.array(list(dev.values()))
    for name, rows in (("non-claims", expected), ("claims", ~expected)):
        print(f"{(predicted == expected)[rows].sum()} of {rows.sum()} {name} are classified correctly.")


if __name__ == "__main__":
    fit_classifier()
