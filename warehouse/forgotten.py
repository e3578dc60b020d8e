"""What must not be stored again: items by id, and dates before a day."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from .lake import Lake, content_key


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class Rule:
    """It covers what matches all that it states."""

    experiment: str | None = None
    id_hash: str | None = None
    text_hash: str | None = None
    first_date: date | None = None
    last_date: date | None = None

    def applies(self, experiment: str, day: date) -> bool:
        return self.experiment in (None, experiment) and (self.first_date or day) <= day <= (self.last_date or day)


class Forgotten:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = set(rules)
        self._by_id: dict[str | None, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            self._by_id[rule.id_hash].append(rule)

    @classmethod
    def read(cls, lake: Lake) -> Forgotten:
        return cls(Rule(**row) for row in lake.select("select * exclude (created_at) from lake_forgotten", "forgotten"))

    @property
    def digest(self) -> str | None:
        return content_key(sorted(map(repr, self.rules))) if self.rules else None

    @property
    def names_items(self) -> bool:
        return any(self._by_id)

    def has_date(self, experiment: str, day: date) -> bool:
        return any(rule.applies(experiment, day) for rule in self._by_id.get(None, ()))

    def has_item(self, experiment: str, day: date, item_id: str, text: str) -> bool:
        rules = self._by_id.get(hashed(item_id), ())
        return any(rule.applies(experiment, day) and rule.text_hash in (None, hashed(text)) for rule in rules)
