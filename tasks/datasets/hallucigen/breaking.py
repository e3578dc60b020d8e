"""The breaker: searches for valid pairs on which a detector picks the wrong hypothesis."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest

from ....warehouse.lake import Lake, content_key
from ...retrieval.languages import ENGLISH
from ...verdicts import Detector
from .building import rewordings
from .edits import RULED_TYPES, Names, edits_of
from .pairs import Row, dataset_of, overlap, shuffled
from .tricks import double_negations, slight_additions, swapped_names
from .validity import ENTAILED, NOT_ENTAILED, Validity
from .writing import Writer

_EXACT_TYPES = ("number", "date", "named entity", "negation")
_ON_MULTILINGUAL, _ON_ENGLISH = {"entailment", "tagger"}, {"evidence", "factscore", "cove", "self_consistency"}
_MORE_REWORDINGS = 4
_JUDGED = 3


@dataclass(frozen=True)
class Broken:
    rows: list[Row]
    accuracy_before: float
    accuracy_after: float
    changed_count: int


def margins(detector: Detector, rows: Sequence[Row]) -> list[float]:
    """How much higher each wrong hypothesis scores than the right one. With no answer it is 0, which is an error."""
    turned = [bool(int(content_key(row.plus, row.minus), 16) % 2) for row in rows]
    shown = [row.paired(row.plus, row.minus, turned[place], pair_id=str(place)) for place, row in enumerate(rows)]
    scores = [verdict.score for verdict in detector.detect(dataset_of(shown).items)] if rows else []
    return [
        0 if first is None or second is None else first - second if is_turned else second - first
        for first, second, is_turned in zip(scores[::2], scores[1::2], turned, strict=True)
    ]


def independent_validity(lake: Lake, methods: set[str], rows: Sequence[Row]) -> Validity | None:
    """One whose model these detectors do not decide by, if there is one."""
    if methods.isdisjoint(_ON_MULTILINGUAL):
        return Validity(lake, multilingual_only=not methods.isdisjoint(_ON_ENGLISH))
    return Validity(lake) if methods.isdisjoint(_ON_ENGLISH) and all(it.language == ENGLISH for it in rows) else None


class Breaker:
    """With no `validity`, only exact rules are used."""

    def __init__(self, target: Detector, validity: Validity | None, writer: Writer | None, tries: int) -> None:
        self._target, self._validity, self._writer, self._tries = target, validity, writer, tries

    def run(self, rows: Sequence[Row]) -> Broken:
        """A pair that already fools the target, or that could not be made to, stays as it is."""
        names, before = Names(row.reference or row.source for row in rows), margins(self._target, rows)
        held = [row for row, margin in zip(rows, before, strict=True) if margin > 0]
        looser = self._loosest(held)
        tried = {row: list(islice(self._changes(row, looser[row], names), self._tries)) for row in held}
        every = [*chain(*tried.values())]
        found = dict(zip(every, margins(self._target, every), strict=True))
        fooling = {
            row: sorted((it for it in its if found[it] < 0), key=found.__getitem__) for row, its in tried.items()
        }
        valid = self._valid([it for its in fooling.values() for it in its[:_JUDGED]])
        broken = {row: best for row, its in fooling.items() if (best := next((it for it in its if it in valid), None))}
        kept = sorted(shuffled([broken.get(row, row) for row in rows], 0), key=lambda row: (len(row.id), row.id))
        return Broken(kept, len(held) / len(rows), (len(held) - len(broken)) / len(rows), len(broken))

    def _loosest(self, rows: Sequence[Row]) -> dict[Row, str]:
        """Of the right hypotheses, the one that the target trusts least."""
        if not self._validity:
            return {row: row.plus for row in rows}
        worded = {row: [row.plus] for row in rows}
        if self._writer:
            more = rewordings(dict.fromkeys(rows, _MORE_REWORDINGS), self._writer, self._validity)
            worded = {row: [row.plus, *more[row]] for row in rows}
        denied = [(row, it) for row in rows if row.lang == ENGLISH for it in double_negations(row.plus)]
        for (row, text), prob in zip(denied, self._validity.entailed(denied), strict=True):
            worded[row] += [text] * (prob > ENTAILED)
        options = {row: [row.paired(it, row.minus) for it in set(worded[row])] for row in rows}
        every = [*chain(*options.values())]
        found = dict(zip(every, margins(self._target, every), strict=True))
        return {row: min(its, key=lambda it: (found[it], it.plus)).plus for row, its in options.items()}

    def _changes(self, row: Row, plus: str, names: Names) -> Iterator[Row]:
        """The wrong hypothesis stays as near to the source as it can, with a change of each type in turn."""
        bases = [row.plus, *([] if row.is_translation else [row.source])]
        base = max(bases, key=lambda text: overlap(row.source, text))
        types = RULED_TYPES if self._validity else _EXACT_TYPES
        by_type = [[(it, *edit.on(base)) for edit in edits_of(it, base, row.lang, row.source, names)] for it in types]
        if self._validity:
            by_type += [[*swapped_names(base)], [*slight_additions(base)] if row.lang == ENGLISH else []]
        yield row.paired(plus, row.minus)
        for kind, minus, span in filter(None, chain(*zip_longest(*by_type))):
            yield replace(row, type=kind, span=span).paired(plus, minus)

    def _valid(self, rows: Sequence[Row]) -> set[Row]:
        if not self._validity:
            return set(rows)
        pluses = self._validity.entailed([(row, row.plus) for row in rows])
        minuses = self._validity.entailed([(row, row.minus) for row in rows])
        judged = zip(rows, pluses, minuses, strict=True)
        return {row for row, plus, minus in judged if plus > ENTAILED and minus < NOT_ENTAILED}
