"""What the tagger learned, and how it turns a text's features into probabilities. The file holds only numbers."""

import hashlib
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ...warehouse.errors import InputError
from ...warehouse.home import written_whole
from ..validation import reading

SHIPPED = Path(__file__).with_name("tagger.safetensors")
# Raise it when the features change, since weights fit only the features that they were trained on.
FEATURE_VERSION = "1"
TREE_DEPTH = 6
_WORDS_AT_ONCE = 2048


@dataclass(frozen=True)
class Features:
    """Each array has a row for every word of a text."""

    states: np.ndarray
    measures: np.ndarray
    """It starts with the clause's number, the word's kind and its novelty, and ends with the reader's measures."""
    has_evidence: bool
    is_open: np.ndarray
    """False for the words that cannot be wrong: small talk, and copies of the evidence."""


@dataclass(frozen=True)
class Head:
    probe: np.ndarray
    """A ridge regression on a word's states. Its last entry is the bias."""
    trees: np.ndarray
    """For each tree and node: a column, a threshold or else the leaf's value, and the two children."""
    gate: np.ndarray
    """A logistic regression on `summary`, for the whole text."""

    def probabilities(self, text: Features) -> tuple[float, np.ndarray]:
        """That the text holds a hallucination, and for each word that it is marked if so."""
        probed = linear(self.probe, text.states)
        words = boosted(self.trees, in_context(text, probed))
        if not text.is_open.any():
            return 0.0, 0 * words
        kept = Features(text.states[text.is_open], text.measures[text.is_open], text.has_evidence, text.is_open)
        odds = linear(self.gate, summary(kept, probed[text.is_open], words[text.is_open]))
        return float(1 / (1 + np.exp(-odds))), words * text.is_open


@dataclass(frozen=True)
class Weights:
    with_evidence: Head
    without: Head

    @classmethod
    def load(cls, file: Path) -> Weights:
        try:
            with reading(file), safe_open(file, "numpy") as stored:
                if (stored.metadata() or {}).get("factspan_tagger") != FEATURE_VERSION:
                    raise InputError(f"{file}: not weights for this release's tagger. Make them with `factspan train`.")
                parts = [[stored.get_tensor(f"{head.name}.{it.name}") for it in fields(Head)] for head in fields(cls)]
        except SafetensorError as error:
            raise InputError(f"{file}: not a whole safetensors file: {error}") from error
        return cls(*(Head(*its) for its in parts))

    def save(self, file: Path) -> None:
        arrays = {f"{name}.{part}": it for name, head in vars(self).items() for part, it in vars(head).items()}
        with reading(file), written_whole(file) as draft:
            draft.write_bytes(save(arrays, {"factspan_tagger": FEATURE_VERSION}))

    def probabilities(self, text: Features) -> tuple[float, np.ndarray]:
        return (self.with_evidence if text.has_evidence else self.without).probabilities(text)


def digest_of(file: Path) -> str:
    with reading(file):
        return hashlib.sha256(file.read_bytes()).hexdigest()


def linear(weights: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return rows @ weights[:-1] + weights[-1]


def boosted(trees: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """A leaf is its own child, so every word takes the same number of steps."""
    each, totals = np.arange(len(trees)), []
    for part in np.array_split(rows, len(rows) // _WORDS_AT_ONCE + 1):
        nodes = np.tile(trees[:, 0], (len(part), 1, 1))
        for _ in range(TREE_DEPTH):
            goes_left = np.take_along_axis(part, nodes[..., 0].astype(int), axis=1) <= nodes[..., 1]
            nodes = trees[each, np.where(goes_left, nodes[..., 2], nodes[..., 3]).astype(int)]
        totals.append(nodes[..., 1].sum(axis=1))
    return np.concatenate(totals).clip(0, 1)


def in_context(text: Features, probed: np.ndarray) -> np.ndarray:
    """The measures, with the probe's value and the novelty of each word's neighbours, clause and text."""
    clauses, columns = text.measures[:, 0].astype(int), [text.measures]
    for values in (probed, text.measures[:, 2]):
        padded, clause = np.pad(values, 4, mode="edge"), np.bincount(clauses, values) / np.bincount(clauses)
        near = np.lib.stride_tricks.sliding_window_view(padded, 9)
        columns += [near[:, 2:7], near[:, 3:6].mean(axis=1), near.mean(axis=1), near[:, :4].max(axis=1)]
        columns += [near[:, 5:].max(axis=1), np.minimum(near[:, 3], near[:, 5]), clause[clauses]]
        columns += [values - clause[clauses], values - values.max(), np.full(len(values), values.mean())]
        columns += [np.full(len(values), clause[0])]
    return np.column_stack(columns).astype(np.float32)


def summary(text: Features, probed: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The worst of a text. Its length is left out: Mu-SHROOM's long texts are nearly all wrong, and users' are not."""
    entailed, neutral, contradicted = text.measures[:, -11:-8].T
    odds = [contradicted - entailed, neutral - entailed, -np.exp(entailed), np.exp(contradicted)]
    worst = [words.max(), probed.max(), np.sort(probed)[-3:].mean(), text.measures[:, 2].max()]
    return np.array([*worst, probed.mean(), words.mean(), *(it.max() for it in odds)])
