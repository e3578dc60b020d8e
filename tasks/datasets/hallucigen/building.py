"""Builds pairs: a model rewords each source, and a rule or the model then makes one rewording wrong."""

import logging
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ....warehouse.errors import RunError
from ....warehouse.lake import content_key
from ...retrieval.languages import ENGLISH
from ...retrieval.terms import content_terms, names_in
from ...tagging.words import words_of
from ...verdicts import Span
from .cues import FUTURE, NEGATION, Balance, leaning
from .edits import TYPES, Names, conversions, edits_of, has_rule
from .pairs import Row, overlap, shuffled
from .validity import ENTAILED, NOT_ENTAILED, Validity
from .writing import Writer, added_span

log = logging.getLogger(__name__)

REWORDINGS, _MOST_REWORDINGS = 2, 6
_EDITS, _CHANGED_WORDS = 4, 6
# A type is given up after so many sources in a row that gave no pair.
_PATIENCE = 40
_HARMLESS = content_terms(
    "year month film movie show series television city state person individual known called named titled located "
    "who which and also"
)
_DESCRIPTION = re.compile(
    r"\b[Tt]he ((?:(?!(?:of|in|by|for|to|at|on|with|is|was) )[a-z]+ ){1,3})[\"A-Z]|, an? ([^,]{1,40}),"
)


class Builder:
    def __init__(self, writer: Writer, validity: Validity, sources: Sequence[Row], seed: int) -> None:
        self._writer, self._validity, self._seed = writer, validity, seed
        self._unused = dict.fromkeys(sorted(sources, key=lambda row: content_key(seed, row.source)))
        self._names = Names(row.reference or row.source for row in sources)

    def build(self, size: int, types: Sequence[str] = TYPES) -> list[Row]:
        """Each type gets an even share. Those that run out of sources leave theirs to the others."""
        built: list[Row] = []
        misses, counts, balance = dict.fromkeys(types, 0), Counter[str | None](), Balance(size)
        # Sources whose pairs all lean too far. More rewordings of these cost less than new sources do.
        waiting: dict[Row, int] = {}
        while len(built) < size and misses:
            share = -(-(size - sum(counts[it] for it in types if it not in misses)) // len(misses))
            asked = {
                row: count + REWORDINGS
                for row, count in waiting.items()
                if row.type in misses and counts[row.type] < share
            }
            for kind in [kind for kind in misses if counts[kind] < share]:
                wanted = 2 * (share - counts[kind]) + 1 - 2 * sum(row.type == kind for row in asked)
                asked |= dict.fromkeys(self._draw(kind, max(wanted, 0)), REWORDINGS)
                misses[kind] += _PATIENCE * all(row.type != kind for row in asked)
            found = self._options(asked)
            waiting = {row: asked[row] for row, options in found.items() if options}
            # The type with the fewest pairs chooses first, so that none is crowded out.
            while len(built) < size and (
                ready := [row for row in waiting if counts[row.type] < share and balance.best(found[row])]
            ):
                row = min(ready, key=lambda it: (counts[it.type], min(leaning(its).sum() for its in found[it])))
                built.append(balance.take(found[row]))
                counts[row.type] += 1
                del waiting[row]
            for row in found:
                is_spent = not found[row] or (row in waiting and asked[row] == _MOST_REWORDINGS)
                misses[row.type or ""] += is_spent
            misses |= {row.type or "": 0 for row in found if found[row] and row not in waiting}
            waiting = {row: count for row, count in waiting.items() if count < _MOST_REWORDINGS}
            misses = {kind: count for kind, count in misses.items() if count < _PATIENCE}
        if len(built) < size:
            raise RunError(
                f"Only {len(built):,} of {size:,} pairs could be built: the sources ran out, or too few of the model's "
                "rewordings kept their meaning. Choose a smaller size, more sources or a stronger model."
            )
        if short := [f"{kind} ({counts[kind]})" for kind in types if counts[kind] < size // len(types)]:
            log.warning(
                "These types have less than their share, since few sources gave a fit pair: %s", ", ".join(short)
            )
        return [replace(row, id=str(number)) for number, row in enumerate(shuffled(built, self._seed))]

    def _draw(self, kind: str, count: int) -> list[Row]:
        """Where the type adds a telling word, up to half are sources that have it, and so lose it."""
        cue = {"negation": NEGATION, "tense": FUTURE}.get(kind)
        marked = (row for row in self._unused if cue and cue.search(row.source) and self._suits(row, kind))
        first = list(islice(marked, (count + 1) // 2))
        drawn = first + list(
            islice((it for it in self._unused if it not in first and self._suits(it, kind)), count - len(first))
        )
        for row in drawn:
            del self._unused[row]
        return [replace(row, type=kind) for row in drawn]

    def _suits(self, row: Row, kind: str) -> bool:
        text, lang = (row.reference, row.lang) if row.reference else (row.source, row.language.partition("-")[0])
        return not has_rule(kind, lang) or bool(edits_of(kind, text, lang, row.source, self._names))

    def _options(self, rows: Mapping[Row, int]) -> dict[Row, list[Row]]:
        """For each row, the valid pairs from so many rewordings."""
        worded = rewordings(rows, self._writer, self._validity)
        asked = [(row, text) for row, texts in worded.items() for text in texts]
        by_model = [(row, text) for row, text in asked if not has_rule(row.type or "", row.lang)]
        replies = self._writer.spoil([text for _, text in by_model], [row.type or "" for row, _ in by_model], 0)
        spoilt = dict(zip(by_model, replies, strict=True))
        untried = {(row, text): self._wrong(row, text, spoilt.get((row, text))) for row, text in asked}
        options: dict[Row, list[Row]] = {row: [] for row in rows}
        while untried := {it: wrongs for it, wrongs in untried.items() if wrongs}:
            probs = self._validity.entailed([(row, wrongs[0][0]) for (row, _), wrongs in untried.items()])
            for ((row, base), wrongs), prob in zip(untried.items(), probs, strict=True):
                minus, span = wrongs.pop(0)
                if prob < NOT_ENTAILED or is_exact(row):
                    options[row] += _pairs(replace(row, span=span), base, worded[row], minus)
                    wrongs.clear()
        return options

    def _wrong(self, row: Row, base: str, spoilt: str | None) -> list[tuple[str, Span]]:
        """Wrong hypotheses that are made from `base`, in the order in which to try them."""
        if not spoilt:
            return [it.on(base) for it in edits_of(row.type or "", base, row.lang, row.source, self._names)[:_EDITS]]
        span, only_adds = added_span(base, spoilt), content_terms(base) <= content_terms(spoilt)
        if not span or len(spoilt[span.start : span.end].split()) > _CHANGED_WORDS:
            return []
        return [] if row.type in ("addition", "natural") and only_adds != (row.type == "addition") else [(spoilt, span)]


def _pairs(row: Row, base: str, pluses: Sequence[str], minus: str) -> list[Row]:
    """The wrong hypothesis beside each right one."""
    rights = {plus: plus for plus in pluses}
    if is_exact(row):
        rights = {plus: right.on(plus)[0] for plus in pluses for right, _ in conversions(plus, row.lang)}
    spare = [row.reference, *(text for text in pluses if text != base), row.source]
    return [
        row.paired(right, minus, reference=next(it for it in spare if it and it != plus))
        for plus, right in rights.items()
    ]


def is_exact(row: Row) -> bool:
    """A rule converts a quantity by arithmetic, which NLI cannot check."""
    return row.type == "conversion" and has_rule(row.type, row.lang)


def rewordings(rows: Mapping[Row, int], writer: Writer, validity: Validity) -> dict[Row, list[str]]:
    """For each row, of so many attempts, the distinct ones that mean what its source means."""
    attempts = [(row, attempt) for row, count in rows.items() for attempt in range(count)]
    written = zip((row for row, _ in attempts), writer.reword(attempts), strict=True)
    asked = [*dict.fromkeys((row, text) for row, text in written if text and _is_rewording(row, text))]
    for backwards, bar in ((False, ENTAILED), (True, 0.5)):
        asked = [it for it, prob in zip(asked, validity.entailed(asked, backwards), strict=True) if prob > bar]
    found: dict[Row, list[str]] = {row: [] for row in rows}
    for row, text in asked:
        found[row].append(text)
    return found


def _is_rewording(row: Row, text: str) -> bool:
    """It changes more than one word, and adds nothing. NLI lets pass what it believes, such as that someone acts."""
    old, new = ([word.form for word in words_of(it) if word.is_content] for it in (row.source, text))
    if row.is_translation:
        return overlap(row.source, text) < 0.8
    had, has = (content_terms(it) - _HARMLESS for it in (row.source, text))
    if row.lang == ENGLISH and (len(has) > len(had) or _describes_anew(row.source, text)):
        return False
    added = {word for word in new if word.isdigit()} | {it.form for name in names_in(text)[1:] for it in words_of(name)}
    span = added_span(row.source, text)
    return added - {"."} <= set(old) and span is not None and " " in text[span.start : span.end]


def _describes_anew(source: str, text: str) -> bool:
    """It says what a name is where the source does not, as in "the actor Ann Lee", or it opens with another name."""
    said = [found[1] or found[2] for found in _DESCRIPTION.finditer(text)]
    said += [name for name in names_in(text)[:1] if " " in name]
    return not content_terms(" ".join(said)) <= content_terms(source)
