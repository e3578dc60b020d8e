"""The tagger's probabilities for texts, computed only where the lake lacks them. The lake gets numbers, and no text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ...warehouse.lake import Lake, content_key
from ..inference.batching import batches
from ..progress import progress
from .features import word_features
from .grounds import Grounds
from .reading import NLI, Reader, Reading
from .weights import Features, Weights, digest_of

_CHARACTERS_AT_ONCE = 60_000


class WordScorer:
    def __init__(self, lake: Lake, weights: Path) -> None:
        self._lake, self._weights, self._digest = lake, Weights.load(weights), digest_of(weights)
        self._reader, self.computed_count = Reader(), 0

    def score(self, texts: Sequence[Grounds]) -> list[tuple[float, np.ndarray]]:
        """That each text holds a hallucination, and for each of its words that it is marked if so."""
        keys = [content_key(NLI, self._digest, *_all_that_is_read(it)) for it in texts]
        known = {key: row["logits"] for key, row in self._lake.find("pair_scores", keys).items()}
        missing = {key: grounds for key, grounds in zip(keys, texts, strict=True) if key not in known}
        missing_keys = list(missing)
        for part in featured(self._reader, list(missing.values())):
            scored = {missing_keys[place]: self._weights.probabilities(features) for place, features in part}
            # As the lake will give them back.
            stored = {
                key: [[float(np.float32(text))], words.astype(np.float32).tolist()]
                for key, (text, words) in scored.items()
            }
            rows = [{"key": key, "logits": numbers} for key, numbers in stored.items()]
            self._lake.append("pair_scores", rows, model=NLI.model, revision=NLI.revision)
            known |= stored
            self.computed_count += len(part)
        return [(known[key][0][0], np.array(known[key][1])) for key in keys]


def featured(reader: Reader, texts: Sequence[Grounds]) -> Iterator[list[tuple[int, Features]]]:
    """A part at a time, each text with its place among them all."""
    order = sorted(range(len(texts)), key=lambda place: len(texts[place].item.text))
    with progress("Tagging words", len(texts), "texts") as bar:
        for part in batches(order, lambda place: len(texts[place].item.text), _CHARACTERS_AT_ONCE, 256):
            readings = reader.read([texts[place] for place in part])
            yield [(place, _features(texts[place], it)) for place, it in zip(part, readings, strict=True)]
            bar.update(len(part))


def _features(grounds: Grounds, reading: Reading) -> Features:
    is_open = np.repeat(~(np.array(grounds.remarks) | grounds.copies), [*map(len, grounds.clauses)])
    return Features(reading.states, np.hstack([word_features(grounds), reading.measures]), bool(grounds.pool), is_open)


def _all_that_is_read(grounds: Grounds) -> tuple[object, ...]:
    passages = [[(it.title, it.position, it.text) for it in its] for its in (grounds.pool, grounds.leading)]
    return grounds.item.text, grounds.lang, grounds.question, passages
