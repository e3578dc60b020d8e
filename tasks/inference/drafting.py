"""Guesses a reply's next tokens from its prompt. The answers here mostly copy their text, so most guesses hold."""

from collections.abc import Sequence

LONGEST_DRAFT = 7


class Drafter:
    """Tokens are held as characters, so that Python's string search finds where the last few stood before."""

    def __init__(self, prompt: Sequence[int]) -> None:
        self._tokens = "".join(map(chr, prompt))
        self._length = 3

    def add(self, token: int) -> None:
        self._tokens += chr(token)

    def draft(self, most: int) -> list[int]:
        for matched in (6, 3, 2):
            if (found := self._tokens.rfind(self._tokens[-matched:], 0, -1)) >= 0:
                return [*map(ord, self._tokens[found + matched :][: min(most, self._length)])]
        return []

    def learn(self, drafted: int, accepted: int) -> None:
        """A wrong guess costs as much as a right one, so a reply that stops copying gets short drafts."""
        if drafted:
            self._length = min(2 * self._length + 1, LONGEST_DRAFT) if accepted == drafted else max(accepted, 1)
