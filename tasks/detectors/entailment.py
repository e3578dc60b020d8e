"""The `entailment` detector: whether a short text says what its source says, in the same language or another."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from pydantic import Field
from rapidfuzz.distance import Levenshtein
from scipy.special import expit

from ...warehouse.lake import content_key
from ..inference.pair_scorer import Pair
from ..inference.referee import Referee
from ..items import Item
from ..tagging.labels import hard_labels, soft_labels, without_noise
from ..tagging.reading import NLI
from ..tagging.weights import digest_of
from ..tagging.words import Word, words_of
from ..verdicts import Detector, Probabilities, Status, Verdict
from .quantities import strange_figures
from .tagger import refusal
from .word_matches import LABSE, WordMatcher
from .workbench import DetectorOptions, Workbench

WEIGHTS_FILE = Path(__file__).with_name("entailment.json")
# A word whose best match is less like it than this begins to count as unmatched.
_MATCHED = 0.7


class EntailmentSettings(DetectorOptions):
    flag_above: float = Field(default=0.5, ge=0, le=1)

    def build(self, bench: Workbench) -> Detector:
        return Entailment(bench, self.flag_above)

    def fingerprint(self) -> str:
        return content_key(self.flag_above, digest_of(WEIGHTS_FILE), NLI, LABSE)


@dataclass(frozen=True)
class Reading:
    features: np.ndarray
    gaps: np.ndarray
    """For each word, how far it is from being matched."""


class Entailment:
    def __init__(self, bench: Workbench, flag_above: float = 0.5) -> None:
        self._nli, self._matcher, self._flag_above = bench.shared(Referee, NLI), bench.shared(WordMatcher), flag_above

    def detect(self, items: Sequence[Item]) -> list[Verdict]:
        refusals: list[Status | None] = [self._refusal(item) for item in items]
        taken = [item for item, it in zip(items, refusals, strict=True) if not it]
        read = self.read([(known, text) for item in taken for known in _known(item) for text in _texts(item)])
        verdicts = (self._verdict(item, read) for item in taken)
        return [Verdict(item.id, it) if it else next(verdicts) for item, it in zip(items, refusals, strict=True)]

    def read(self, pairs: Sequence[Pair]) -> dict[Pair, Reading]:
        """Each pair is a source and a text."""
        pairs = list(dict.fromkeys(pairs))
        forwards, backwards = self._nli.read(pairs), self._nli.read([(text, source) for source, text in pairs])
        matches = (row for [row] in self._matcher.score([[pair] for pair in pairs]))
        return dict(zip(pairs, map(_reading, pairs, forwards, backwards, matches, strict=True), strict=True))

    def _refusal(self, item: Item) -> Status | None:
        if status := refusal(item) or (None if _known(item) else "no_evidence"):
            return status
        return None if all(map(self._matcher.fits, (*_known(item), *_texts(item)))) else "too_long"

    def _verdict(self, item: Item, read: dict[Pair, Reading]) -> Verdict:
        own, *rival = (np.mean([read[it, text].features for it in _known(item)], axis=0) for text in _texts(item))
        weights = _weights()
        odds = np.dot(weights["contrastive"], own - rival[0]) if rival else np.dot(weights["single"], [*own, 1])
        # Far out, rounding would make two scores equal.
        score = round(float(expit(np.clip(odds, -12, 12))), 9)
        gaps, words = np.min([read[it, item.text].gaps for it in _known(item)], axis=0), words_of(item.text)
        if rival:
            shared = {word.form for word in words_of(item.rival or "")}
            gaps = gaps + [word.form not in shared for word in words]
        probs = ((gaps + 1e-3) / (gaps.max() + 1e-3)) ** 2
        hard = hard_labels(words, probs) if score > self._flag_above else ()
        return Verdict(item.id, "ok", score, bool(hard), hard, soft_labels(words, score * without_noise(probs)))


def _known(item: Item) -> list[str]:
    """The source and the reference, of which either may be missing."""
    return [text for text in (" ".join(item.source or ()), item.reference or "") if words_of(text)]


def _texts(item: Item) -> list[str]:
    return [item.text, item.rival] if item.rival and words_of(item.rival) else [item.text]


def _reading(pair: Pair, forwards: Probabilities, backwards: Probabilities, matches: list[float]) -> Reading:
    known, words = map(words_of, pair)
    sentence, covered, *likenesses = matches
    gaps = np.maximum(_MATCHED - np.array(likenesses), 0) * [word.is_content for word in words]
    forms, said = {word.form for word in known}, {word.form for word in words}
    features = [
        *(_doubt(probs.supported) for probs in (forwards, backwards)),
        -_doubt(forwards.contradicted),
        math.log(max(1 - sentence, 0) + 0.02),
        1 - covered,
        gaps.sum(),
        gaps.max(),
        *strange_figures(words, known),
        strange_figures(known, words)[1],
        any(_is_misspelt(word, known, said) for word in words[1:] if word.form not in forms),
        math.log((len(pair[1]) + 10) / (len(pair[0]) + 10)),
    ]
    return Reading(np.array(features, float), gaps)


def _doubt(prob: float) -> float:
    return math.log((1 - prob + 1e-4) / (prob + 1e-4))


def _is_misspelt(word: Word, known: Sequence[Word], said: set[str]) -> bool:
    """A name that is nearly one of the source's."""
    names = (it.form for it in known[1:] if it.text.istitle() and it.form not in said and len(it.form) > 3)
    return word.text.istitle() and any(Levenshtein.distance(word.form, name, score_cutoff=2) <= 2 for name in names)


@cache
def _weights() -> dict[str, list[float]]:
    return json.loads(WEIGHTS_FILE.read_bytes())
