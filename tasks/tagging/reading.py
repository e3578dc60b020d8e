"""Has a multilingual NLI model read each clause beside its evidence, and keeps what it made of every word."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..inference.batching import batches
from ..inference.hub import Checkpoint
from ..inference.pair_scorer import open_encoder
from ..verdicts import Span, premise_of
from .grounds import Grounds
from .words import Word

if TYPE_CHECKING:
    import torch
    from tokenizers import Encoding

    from ..inference.accelerated_encoder import AcceleratedEncoder
    from ..inference.cpu_encoder import CpuEncoder

NLI = Checkpoint(
    "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7", "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
)
LAYERS = (5, 7, 9, 11)
ALIGNED_LAYERS = (0, 4, 7)
BARE_WORDS = 8
# The limits on the words of a clause, a premise and a question keep a pair of real words far below this.
_MAX_TOKENS = 1024
_WORD_CHARACTERS = 80


@dataclass(frozen=True)
class Reading:
    """Each has a row for every word of a text."""

    states: np.ndarray
    measures: np.ndarray
    """Its clause's three log probabilities, its tokens' number and rarity, and its likeness to the evidence."""


class Reader:
    def read(self, texts: Sequence[Grounds]) -> list[Reading]:
        asked = [_pair(it, number) for it in texts for number in range(len(it.clauses))]
        encodings = self._encoder.tokenizer.encode_batch([pair for pair, _ in asked])
        order, read = sorted(range(len(asked)), key=lambda place: len(encodings[place])), {}
        for batch in batches(order, lambda place: len(encodings[place]), self._encoder.batch_tokens):
            outputs, layers = self._encoder.forward([encodings[place] for place in batch])
            verdicts = outputs[:, :3].float().log_softmax(dim=1).cpu().numpy()
            for row, place in enumerate(batch):
                read[place] = _by_word(encodings[place], asked[place][1], [it[row] for it in layers], verdicts[row])
        clauses = (read[place] for place in range(len(asked)))
        by_text = [[next(clauses) for _ in it.clauses] for it in texts]
        return [
            Reading(np.vstack([it.states for it in its]), np.vstack([it.measures for it in its])) for its in by_text
        ]

    @cached_property
    def _encoder(self) -> AcceleratedEncoder | CpuEncoder:
        return open_encoder(NLI, _MAX_TOKENS)


def _pair(grounds: Grounds, number: int) -> tuple[tuple[str, str], list[Span]]:
    """The premise and the hypothesis, and where the clause's words lie in the hypothesis."""
    clause: list[Word] = grounds.clauses[number]
    # A bare answer says something only through its question.
    is_bare = number == 0 and len(clause) <= BARE_WORDS and grounds.question
    hypothesis, spans = f"{grounds.question} " if is_bare else "", []
    for before, word in zip([clause[0], *clause], clause, strict=False):
        hypothesis += " " * (word.start > before.end)
        said = "" if word.kind == "control" else word.text[:_WORD_CHARACTERS]
        spans.append(Span(len(hypothesis), len(hypothesis := hypothesis + said)))
    return (premise_of(grounds.premises[number]) or grounds.question, hypothesis), spans


def _by_word(encoding: Encoding, spans: list[Span], layers: list[torch.Tensor], verdict: np.ndarray) -> Reading:
    sides, (starts, ends) = np.array(encoding.sequence_ids), np.array(encoding.offsets).T
    inside = np.array([(sides == 1) & (starts < span.end) & (span.start < ends) for span in spans])
    counts = inside.sum(axis=1)
    # The products stay in torch, whose threads would have to share the cores with NumPy's.
    means = layers[0].float().new_tensor(inside / np.maximum(counts, 1)[:, None])
    # The vocabulary is in order of frequency.
    measures = [*np.tile(verdict[:, None], len(spans)), counts, np.log1p(inside * np.array(encoding.ids)).max(axis=1)]
    for number in ALIGNED_LAYERS:
        units = layers[number].float() / layers[number].float().norm(dim=1, keepdim=True)
        nearest = (units @ units.T).cpu().numpy().max(axis=1, initial=0, where=sides == 0)
        measures += [(inside * nearest).sum(axis=1) / np.maximum(counts, 1), np.where(inside, nearest, 1).min(axis=1)]
    words = np.hstack([(means @ layers[number].float()).half().cpu().numpy() for number in LAYERS])
    return Reading(words, np.column_stack(measures).astype(np.float32))
