"""Language codes."""

import re

from ...warehouse.errors import InputError

ENGLISH = "en"

# These Wikipedias are named as if they were a variety of another language. Each also answers to its own code.
_OWN_CODES = {
    "zh-yue": "yue",
    "zh-min-nan": "nan",
    "zh-classical": "lzh",
    "bat-smg": "sgs",
    "fiu-vro": "vro",
    "roa-rup": "rup",
}
_OTHER_CODES = {
    **dict(eng="en", ara="ar", deu="de", ger="de", spa="es", fin="fi", fra="fr", fre="fr", hin="hi", ita="it"),
    **dict(jpn="ja", kor="ko", nld="nl", nb="no", pol="pl", por="pt", rus="ru", swe="sv", zho="zh", cmn="zh"),
}


def primary_language(code: str) -> str:
    """`EN`, `en-GB` and `eng` are `en`."""
    code = code.strip().lower()
    primary = _OWN_CODES.get(code) or re.split("[-_]", code)[0]
    return _OTHER_CODES.get(primary, primary)


def stated_language(code: str | None) -> str | None:
    """The language that a file gives for itself, if that is a code at all."""
    lang = primary_language(code or "")
    return lang if re.fullmatch("[a-z]{2,3}", lang) else None


def checked_language(code: str) -> str:
    if lang := stated_language(code):
        return lang
    raise InputError(f"{code!r} is not a language code such as en.")
