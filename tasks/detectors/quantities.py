"""Tells whether a text's figures are its source's, perhaps in another unit. NLI models cannot do the sum."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..tagging.words import Word

_SPELT = (
    "two three four five six seven eight nine ten eleven twelve",
    "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "deux trois quatre cinq six sept huit neuf dix onze douze",
    "två tre fyra fem sex sju åtta nio tio elva tolv",
)
_VALUES = {word: value for words in _SPELT for value, word in enumerate(words.split(), 2)}
# In the same four languages, without accents.
_UNITS = {
    "length": {
        "km|kilomet\\w+": 1000,
        "m|met(?:er|re)[sn]?": 1,
        "cm|[cz]entimet\\w+": 0.01,
        "miles?|meilen?": 1609.344,
        "f(?:ee|oo|o)?t|fuss|pieds?": 0.3048,
        "inch(?:es)?|zoll|pouces?|tum": 0.0254,
    },
    "mass": {"kg|kilos?|kilogram\\w*": 1, "g|gram\\w{0,3}": 0.001, "lbs?|pounds?": 0.453592},
    "time": {
        "se[ck][ou]nd\\w*": 1,
        "minut\\w*": 60,
        "hours?|stunden?|heures?|timm\\w+": 3600,
        "days?|tage?n?|jours?|dag(?:ar)?": 86_400,
        "weeks?|wochen?|semaines?|veck\\w+": 604_800,
        "months?|monat\\w*|mois|manad\\w*": 2_629_800,
        "years?|jahr(?:en?)?|ans?|annees?|ar": 31_557_600,
        "decades?": 315_576_000,
        "centur\\w+": 3_155_760_000,
    },
    "count": {"millione?[ns]?|miljon\\w*": 1e6, "billions?|milliard\\w*|miljard\\w*": 1e9},
}


class _Figure(NamedTuple):
    value: float
    measure: str = ""
    scale: float = 1

    def equals(self, other: _Figure) -> bool:
        if not (self.measure and self.measure == other.measure):
            return self.value == other.value
        # A converted amount is rounded.
        rounding = {"rel_tol": 0.015, "abs_tol": 0.5} if self.scale != other.scale else {}
        return math.isclose(self.value, other.value * other.scale / self.scale, **rounding)


def strange_figures(text: Sequence[Word], source: Sequence[Word]) -> tuple[bool, bool]:
    """Whether the text has digits that the source lacks, and whether it has an amount that the source lacks."""
    known, said = list(_figures(source)), list(_figures(text, spelt=False))
    strange = any(all(it.value != other.value for other in known) for it in said)
    return strange, any(not any(map(it.equals, known)) for it in said)


def _figures(words: Sequence[Word], spelt: bool = True) -> Iterator[_Figure]:
    for place, word in enumerate(words):
        if (value := _value(word)) is not None and (spelt or word.kind == "number"):
            after = "".join(it.form for it in words[place + 1 : place + 2])
            units = (
                (name, scale) for name, its in _UNITS.items() for it, scale in its.items() if re.fullmatch(it, after)
            )
            yield _Figure(value, *next(units, ("", 1)))


def _value(word: Word) -> float | None:
    """Languages differ in their decimal mark. A word's form has no marks between thousands."""
    if word.kind != "number":
        return _VALUES.get(word.text.lower())
    whole, _, rest = word.form.replace(",", ".").partition(".")
    return float(f"{whole}.{rest.replace('.', '')}") if (whole + rest.replace(".", "")).isdecimal() else None
