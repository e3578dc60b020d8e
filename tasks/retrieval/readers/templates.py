"""What the common templates of English Wikipedia show. A dump has their calls, and not their output."""

import re
from collections.abc import Callable, Mapping, Sequence

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_RANGE_WORDS = {
    "-": "–",
    "–": "–",
    "to": " to ",
    "to(-)": " to ",
    "and": " and ",
    "or": " or ",
    "x": " × ",
    "by": " by ",
}
_UNITS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "sqmi": "sq mi", "sqft": "sq ft", "m3": "m³"}

Rule = Callable[[Sequence[str]], str]


def _date(values: Sequence[str]) -> str:
    year, month, day = [*values, "", "", ""][:3]
    if not (month.isdecimal() and len(month) < 3 and 1 <= int(month) <= 12):
        return year
    return f"{day.lstrip('0') if day.isdecimal() else ''} {_MONTHS[int(month) - 1]} {year}".strip()


def _measure(values: Sequence[str]) -> str:
    text, rest = "".join(values[:1]), list(values[1:])
    while len(rest) > 1 and rest[0] in _RANGE_WORDS:
        text, rest = text + _RANGE_WORDS[rest[0]] + rest[1], rest[2:]
    # 6|ft|2|in is one length, but the 0 of 6|ft|0|abbr=on is a precision.
    units = rest[:3] if len(rest) > 2 and (rest[0], rest[2]) in (("ft", "in"), ("lb", "oz"), ("st", "lb")) else rest[:1]
    return " ".join([text, *(_UNITS.get(unit, unit) for unit in units)])


def _fraction(values: Sequence[str]) -> str:
    return " ".join([*values[:-2], "/".join(["1", *values][-2:])])


def _fixed(text: str) -> Rule:
    return lambda _: text


_RULES: dict[str, Rule] = {
    r"(birth|death|start|end|film|release) (date|year)( and age2?)?|bda|dob|dda|dts|date": _date,
    r"oldstyledate": lambda values: ", ".join(values[:2]),
    r"convert|cvt": _measure,
    r"s?frac": _fraction,
    r"lang-[\w-]+|nihongo|ill|interlanguage link|no ?wrap|nobr|small(er)?|big|larger?|sc|small ?caps|abbr|em|strong|"
    r"vanchor|flag(country|u)?|nts|val|math|mvar|var|url|marriage|(block|c)?quote|quotation|bquote|center|su[bp]|"
    r"linktext|code|chem2|angbr|ipa|respell|script|polytonic|unicode|keypress": lambda values: "".join(values[:1]),
    r"lang|langx|rtl-lang|transl(iteration)?|native name|sort|color|resize": lambda values: "".join(values[1:][-1:]),
    r"sortname|uss|hms|ss": lambda values: " ".join(values[:2]),
    r"chem|sic|not a typo": "".join,
    r"ubl|unbulleted list|hlist|plain ?list|flat ?list|bulleted list|collapsible list": "<br>".join,
    r"as of": lambda values: f"as of {_date(values)}",
    r"circa|c\.": lambda values: f"c. {''.join(values[:1])}",
    r"us\$|usd": lambda values: f"US${''.join(values[:1])}",
    r"e": lambda values: f"×10<sup>{''.join(values[:1])}</sup>",
    r"yes|won|no|nom": lambda values: "".join(values[:1]),
    r"snd|snds|spnd|spaced ndash|·|dot": _fixed(" – "),
    r"ndash|en dash": _fixed("–"),
    r"mdash|em dash": _fixed("—"),
    r"nbsp|spaces?|thinsp": _fixed(" "),
    r"'|`": _fixed("’"),
    r"'s": _fixed("’s"),
    r"=": _fixed("="),
}
_NAMES = re.compile("|".join(f"(?P<rule{number}>{names})" for number, names in enumerate(_RULES)))
_CELL_WORDS = {"yes": "Yes", "no": "No", "won": "Won", "nom": "Nominated"}


def is_known(name: str) -> bool:
    return name.startswith("formatnum:") or bool(_NAMES.fullmatch(name))


def shown(name: str, values: Sequence[str], named: Mapping[str, str]) -> str:
    """The name is in lower case, and must be known."""
    if not (found := _NAMES.fullmatch(name)):
        return "" if "{" in name else name.removeprefix("formatnum:").strip()
    rule = list(_RULES.values())[int(str(found.lastgroup).removeprefix("rule"))]
    text = rule(values) or named.get("text") or _CELL_WORDS.get(name, "")
    if name == "val":
        text += (f"×10<sup>{named['e']}</sup>" if "e" in named else "") + f" {named.get('u') or named.get('ul', '')}"
    return text
