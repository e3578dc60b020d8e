"""Mixes the training examples, cuts them into the detector's windows, and writes them for `fitting`.

Usage: python -m span_model.preparation WORK_DIRECTORY
"""

import json
import lzma
import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, lru_cache
from pathlib import Path

from factspan.tasks.detectors.evidence.windows import AnswerWindow, WindowBuilder
from factspan.tasks.inference.encoders.span_inputs import WindowTokenizer
from factspan.tasks.retrieval.source_passages import split_source
from factspan.tasks.tagging.reading import NLI
from factspan.tasks.text.segments import split_segments
from factspan.warehouse.home import written_whole

from . import claim_examples, dialogue_examples, document_examples, table_examples
from .examples import CONTRADICTED, SUPPORTED, Answer, Example, get_terms
from .fitting import EXAMPLES_FILE_NAME
from .translation import read_translations

EPOCH_COUNT = 3
SMALL_TALK_RATE, LOWER_CASE_RATE = 0.08, 0.06
MIN_POINTER_OVERLAP = 0.4


def mix_examples(translations: Mapping[str, str], rng: random.Random) -> dict[str, list[Example]]:
    """Return one epoch's examples by kind. Edits and samples differ between epochs."""
    ragtruth, mtrag = document_examples.load_ragtruth_examples(), document_examples.load_mtrag_examples()
    dialogues = list(dialogue_examples.generate_dialogue_examples(rng))
    bare_answers = list(claim_examples.generate_bare_answer_examples(900, rng))
    contexts = [example for example in dialogues if example.is_english] + bare_answers
    kinds = {
        "ragtruth": ragtruth,
        "ragtruth edits": document_examples.generate_edited_examples(ragtruth, 2000, rng),
        "mtrag": [*mtrag, *mtrag, *document_examples.generate_edited_examples(mtrag, 150, rng)],
        "excerpts": document_examples.generate_excerpt_examples(5000, rng),
        "splices": document_examples.generate_spliced_examples(1000, rng),
        "fm2": claim_examples.generate_fm2_examples(5000, rng),
        "bare answers": bare_answers,
        "table statements": table_examples.generate_statement_examples(1200, rng),
        "table lookups": table_examples.generate_lookup_examples(2000, rng),
        "dialogues": dialogues,
        "non-claims": dialogue_examples.generate_non_claim_examples(contexts, 900, rng),
        "rewordings": dialogue_examples.generate_rewording_examples(rng),
        "translated ragtruth": document_examples.generate_translated_examples(translations, rng),
        "translated fm2": claim_examples.generate_translated_fm2_examples(translations, rng),
    }
    return {kind: [_augment_example(example, kind, rng) for example in examples] for kind, examples in kinds.items()}


def _augment_example(example: Example, kind: str, rng: random.Random) -> Example:
    if kind in ("dialogues", "non-claims", "rewordings") or not example.is_english:
        return example
    text = example.answer.text
    if rng.random() < (0.5 if kind == "splices" else LOWER_CASE_RATE * (kind == "excerpts")) and text.isascii():
        return replace(example, answer=Answer(text.lower(), example.answer.masks))
    return dialogue_examples.add_small_talk(example, rng) if rng.random() < SMALL_TALK_RATE else example


def list_pointers(example: Example, window: AnswerWindow) -> Iterator[tuple[int, int, list[int]]]:
    """Yield each sentence whose deciding passages are known, or evident from its terms, with their indexes."""
    passage_terms = [get_terms(passage.text) for passage in window.passages]
    for segment in window.segments:
        sentence = example.answer[segment.start : segment.end]
        if not passage_terms or sentence.masks[len(sentence.masks) // 2] & (SUPPORTED | CONTRADICTED) == 0:
            continue
        terms = get_terms(example.evidence.get(sentence.text, sentence.text))
        # A contradicted value would point to the passage that it was taken from.
        wrong = " ".join(
            sentence.text[start:end] for start, end, mask in sentence.list_labels() if mask == CONTRADICTED
        )
        terms -= get_terms(wrong)
        overlaps = [len(terms & candidate) for candidate in passage_terms]
        if max(overlaps) >= max(2, MIN_POINTER_OVERLAP * len(terms)):
            passages = [index for index, overlap in enumerate(overlaps) if overlap >= 0.9 * max(overlaps)]
            yield segment.start - window.shift, segment.end - window.shift, passages


def write_examples(directory: Path) -> None:
    tokenizer, rng, translations = (
        WindowTokenizer(NLI.folder(weights=False)),
        random.Random(0),
        read_translations(directory),
    )
    count_text_tokens, split_cached = (
        cache(lambda text: tokenizer.count_tokens([text])[0]),
        lru_cache(6000)(split_source),
    )

    def count_tokens(texts: Sequence[str]) -> list[int]:
        return [count_text_tokens(text) for text in texts]

    builder = WindowBuilder(count_tokens, lambda queries, _: [()] * len(queries))
    with (
        written_whole(directory / EXAMPLES_FILE_NAME) as draft,
        lzma.open(draft, "wt", preset=0, encoding="utf-8") as file,
    ):
        for epoch in range(EPOCH_COUNT):
            lines, counts = [], Counter[str]()
            for kind, examples in mix_examples(translations, rng).items():
                for example in examples:
                    text, passages = example.answer.text, split_cached(example.source, "en")
                    segments = split_segments(text, "en")
                    for window in builder.build_windows(text, segments, passages, example.question or "", ("en", "en")):
                        start, end = window.segments[0].start, window.segments[-1].end
                        offset = start - window.shift
                        row = {
                            "epoch": epoch,
                            "is_english": example.is_english,
                            "window": asdict(window.window),
                            "labels": [
                                (a + offset, b + offset, mask) for a, b, mask in example.answer[start:end].list_labels()
                            ],
                            "pointers": list(list_pointers(example, window)),
                        }
                        lines.append(json.dumps(row, ensure_ascii=False) + "\n")
                        counts[kind] += 1
            file.writelines(rng.sample(lines, len(lines)))
            print(f"Epoch {epoch}: {dict(counts)}", flush=True)


if __name__ == "__main__":
    write_examples(Path(sys.argv[1]))
