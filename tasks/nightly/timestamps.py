"""Reads the date of a log row from its timestamp."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from dateutil import parser

_LONGEST = 100
_ZONE_AFTER_OFFSET = re.compile(r"(:\d\d(?:[.,]\d+)? ?(?:Z|(?:GMT)?[+-]\d\d:?\d\d)) ?(?:\[.*\]|\(.*\)|[A-Z]{3,5})$")
_EPOCH = re.compile(r"(\d{10})(?:\d{3}){0,3}(?:\.\d*)?")


def dates_of(timestamp: object, zone: tzinfo, form: str | None = None) -> set[date]:
    """No date if it cannot be read, and two if day and month could be either way. With no offset, it is local time."""
    text = f"{timestamp:f}" if isinstance(timestamp, float) else str(timestamp).strip()
    if len(text) > _LONGEST:
        return set()
    if form:
        with suppress(ValueError, OverflowError, re.error):
            return {_local(datetime.strptime(text, form), zone)}
    text = _ZONE_AFTER_OFFSET.sub(r"\1", text)
    with suppress(ValueError, OverflowError):
        # Seconds since 1970, or thousandths, millionths or billionths of them.
        if epoch := _EPOCH.fullmatch(text):
            return {datetime.fromtimestamp(int(epoch[1]), zone).date()}
        return {_local(datetime.fromisoformat(text), zone)}
    with suppress(ValueError, ArithmeticError):
        if re.search(r"\d{4}", text):
            orders = (False,) if text[:4].isdigit() else (False, True)
            return {_parsed(text, day_first, zone) for day_first in orders}
    return set()


def _parsed(text: str, day_first: bool, zone: tzinfo) -> date:
    """dateutil fills in what a text lacks, so a whole date is one that comes out the same from two defaults."""
    # It would also read GMT+2 as two hours behind, as POSIX does and logs do not.
    text = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", text)
    # Web servers put a colon between the year and the hour.
    text = re.sub(r"(?<=/\d{4}):", " ", text)
    first, second = (
        parser.parse(text, dayfirst=day_first, default=default, tzinfos=_offset)  # pyright: ignore
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if first != second:
        raise ValueError("not a whole date")
    return _local(first, zone)


def _offset(name: str | None, seconds: int | None) -> tzinfo | None:
    if seconds is None and name:
        raise ValueError("an abbreviation such as CST stands for several time zones")
    return None if seconds is None else timezone(timedelta(seconds=seconds)) if seconds else UTC


def _local(moment: datetime, zone: tzinfo) -> date:
    return (moment.astimezone(zone) if moment.tzinfo else moment).date()
