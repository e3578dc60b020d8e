"""The Lucifer paper's way to decide a capital: ask a model yes or no."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...warehouse.errors import RunError
from ..detectors.parsers import final_answer
from ..inference.completions import Conversation
from ..inference.prompt import FOLDER, Template
from ..inference.requests import Completion
from .fever import FeverClaim

_REPLY_TOKENS = 12


@dataclass(frozen=True)
class AskedCapitals:
    conversation: Conversation

    def keeps_capital(self, claims: Sequence[FeverClaim]) -> list[bool | None]:
        template = Template.read(FOLDER / "capital.txt")
        requests = [self.conversation.model.request(template.render(claim.text), _REPLY_TOKENS) for claim in claims]
        replies = self.conversation.complete(requests)
        # Discarding the pair would make the set depend on a passing failure.
        if failed := next((reply for reply in replies if reply.finish == "error"), None):
            raise RunError(f"{self.conversation.model.name} could not be asked about a capital: {failed.text}")
        return [yes_or_no(reply) for reply in replies]


def yes_or_no(reply: Completion) -> bool | None:
    word = re.fullmatch(r"\W*(yes|no)\W*", final_answer(reply.text) or "", re.IGNORECASE)
    return word[1].lower() == "yes" if word and reply.finish == "stop" else None
