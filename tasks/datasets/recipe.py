"""Everything that a Lucifer-A set is made from, read and checked before any model loads."""

from dataclasses import dataclass
from datetime import date

from ...warehouse.lake import Lake, content_key
from ..inference.completions import Conversation
from ..inference.model import Model
from ..items import Dataset
from .asked_capitals import AskedCapitals
from .capitals import UsageCapitals
from .fever import FeverClaim, decidable, on_pages, read_claims
from .lucifer import LuciferSettings, build_lucifer_a, check_size


@dataclass(frozen=True)
class Recipe:
    settings: LuciferSettings
    rows: list[FeverClaim]
    claims: list[FeverClaim]
    capital_model: Model | None

    @classmethod
    def read(cls, settings: LuciferSettings, day: date | None = None) -> Recipe:
        rows = read_claims(settings.fever)
        claims = on_pages(decidable(rows), settings.pages)
        check_size(claims, settings)
        return cls(settings, rows, claims, settings.capital_model and Model.resolve(settings.capital_model, day))

    @property
    def size(self) -> int:
        return self.settings.size

    def build(self, lake: Lake, conversation: type[Conversation] = Conversation) -> Dataset:
        if not self.capital_model:
            return build_lucifer_a(self.claims, self.settings, UsageCapitals(self.rows))
        with conversation(lake, self.capital_model) as opened:
            return build_lucifer_a(self.claims, self.settings, AskedCapitals(opened))

    def fresh(self, day: date, size: int, anchors: Dataset) -> Recipe:
        """A set that the date seeds, from the claims that the anchors left. It asks no model about capitals."""
        seed, used = int(content_key(self.settings.seed, str(day)), 16), {claim.source_id for claim in anchors.gold}
        settings = self.settings.model_copy(update={"seed": seed, "size": size, "capital_model": None})
        return Recipe(settings, self.rows, [claim for claim in self.claims if claim.id not in used], None)
