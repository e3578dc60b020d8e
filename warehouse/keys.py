"""Finds the parts of the lake that hold some content keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from .schemas import dataset_of


@dataclass(frozen=True)
class Keys:
    """Which parts hold which keys. Parts never change, so a process that looks up many keys reads each once."""

    parts: tuple[str, ...] = ()
    hashes: pl.DataFrame = field(default_factory=lambda: pl.DataFrame(schema={"hash": pl.UInt64, "part": pl.UInt32}))

    def of(self, table: str, parts: list[str]) -> Keys:
        if not set(parts).issuperset(self.parts):
            return Keys().of(table, parts)
        new = sorted(set(parts).difference(self.parts))
        read = [
            pl.DataFrame(batch).select(
                hash=pl.col("key").hash(), part=(pl.col("__fragment_index") + len(self.parts)).cast(pl.UInt32)
            )
            for batch in dataset_of(table, new).to_batches(["key", "__fragment_index"])
        ]
        return Keys((*self.parts, *new), pl.concat([self.hashes, *read]))

    def parts_with(self, keys: Sequence[str]) -> list[str]:
        wanted = pl.Series(keys, dtype=pl.String).hash().implode()
        numbers = self.hashes.filter(pl.col("hash").is_in(wanted))["part"].unique()
        return [self.parts[number] for number in numbers]
