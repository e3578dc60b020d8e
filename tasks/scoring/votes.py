"""Says who takes part in each vote. The counting is in sql/staging/stg_votes.sql."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from pydantic import Field, model_validator

from ..detectors.prompted import cell_name
from ..validation import NAME, Settings

Rule = Literal["answered", "all"]


@dataclass(frozen=True)
class Vote:
    name: str
    model: str | None
    prompt: str | None
    members: list[str]
    rule: Rule
    quorum: int


class VoteSettings(Settings):
    name: str = Field(default="vote", pattern=NAME)
    over: Literal["prompts", "models", "both"] | None = None
    members: list[str] | None = None
    """Detectors' names. With `over`, the prompts or models that take part, by default all. For `both`, prompts."""
    rule: Rule = "answered"
    quorum: int | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _has_members(self) -> Self:
        if self.over is None and self.members is None:
            raise ValueError("a vote needs `over` or `members`")
        return self

    def expand(self, models: Sequence[str], prompts: Sequence[str], detectors: Sequence[str]) -> Iterator[Vote]:
        cells = [cell_name(model, prompt) for model in models for prompt in prompts]
        known = {"prompts": prompts, "both": prompts, "models": models, None: [*cells, *detectors]}[self.over]
        chosen = list(known if self.members is None else self.members)
        if unknown := [member for member in chosen if member not in known]:
            raise ValueError(f"the vote `{self.name}` names `{unknown[0]}`, which is none of: {', '.join(known)}")
        if len(chosen) < 2 or len(set(chosen)) < len(chosen):
            raise ValueError(f"the vote `{self.name}` needs two or more members, each named once")
        if self.over == "both":
            chosen = [cell_name(model, prompt) for model in models for prompt in chosen]
        # The paper's rule has no quorum: a member with no answer votes against flagging.
        quorum = self.quorum or (1 if self.rule == "all" else len(chosen) // 2 + 1)
        if quorum > len(chosen):
            raise ValueError(f"the vote `{self.name}` has a quorum of {quorum} and only {len(chosen)} members")

        if self.over is None:
            yield Vote(self.name, None, None, chosen, self.rule, quorum)
        if self.over == "both":
            yield Vote(cell_name("vote", self.name), "vote", self.name, chosen, self.rule, quorum)
        for model in models if self.over == "prompts" else ():
            members = [cell_name(model, prompt) for prompt in chosen]
            yield Vote(cell_name(model, self.name), model, self.name, members, self.rule, quorum)
        for prompt in prompts if self.over == "models" else ():
            members = [cell_name(model, prompt) for model in chosen]
            yield Vote(cell_name(self.name, prompt), self.name, prompt, members, self.rule, quorum)
