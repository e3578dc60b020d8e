"""Rows whose wrong characters are labelled, as Mu-SHROOM's are."""

from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator
from pydantic_core import from_json

from ..items import GoldSpans
from ..verdicts import SoftSpan, Span, merged
from .item_files import ItemRow

_Offset = Annotated[int, Field(ge=0)]
# A table's cell holds a list as JSON.
_MAY_BE_JSON = BeforeValidator(lambda given: from_json(given) if isinstance(given, str) else given)


class _SoftLabel(BaseModel):
    start: _Offset
    end: _Offset
    prob: float = Field(ge=0, le=1)


class LabelledRow(ItemRow):
    hard_labels: Annotated[list[tuple[_Offset, _Offset]] | None, _MAY_BE_JSON] = None
    soft_labels: Annotated[list[_SoftLabel] | None, _MAY_BE_JSON] = None
    wikipedia_url: str | None = None

    @property
    def has_spans(self) -> bool:
        return self.hard_labels is not None or self.soft_labels is not None

    @property
    def hard(self) -> tuple[Span, ...]:
        if self.hard_labels is None:
            return tuple(merged([Span(it.start, it.end) for it in self.soft if it.prob > 0.5]))
        return tuple(Span(start, end) for start, end in self.hard_labels if start < end)

    @property
    def soft(self) -> tuple[SoftSpan, ...]:
        if self.soft_labels is None:
            return tuple(SoftSpan(start, end, 1.0) for start, end in self.hard_labels or () if start < end)
        return tuple(SoftSpan(it.start, it.end, it.prob) for it in self.soft_labels if it.start < it.end)

    @model_validator(mode="after")
    def _spans_run_forwards(self) -> Self:
        for start, end in [*(self.hard_labels or ()), *((it.start, it.end) for it in self.soft_labels or ())]:
            if start > end:
                raise ValueError(f"the span [{start}, {end}] ends before it starts")
        return self


class GoldRow(LabelledRow):
    def gold(self) -> GoldSpans:
        return GoldSpans(str(self.id), self.hard, self.soft, self.wikipedia_url or str(self.id))

    @model_validator(mode="after")
    def _spans_lie_in_the_text(self) -> Self:
        if outside := [span for span in (*self.hard, *self.soft) if not span.lies_in(self.text)]:
            raise ValueError(f"a span ends at {outside[0].end}, and the text has {len(self.text)} characters")
        return self
