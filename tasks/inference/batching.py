"""Batches of similar length under a budget of tokens."""

from collections.abc import Callable, Iterable, Iterator


def batches[Row](rows: Iterable[Row], length: Callable[[Row], int], tokens: int, size: int = 0) -> Iterator[list[Row]]:
    """Rows come shortest first. A batch has at most `tokens` with its padding, and at most `size` rows if given."""
    batch: list[Row] = []
    for row in rows:
        if batch and (len(batch) == size or (len(batch) + 1) * length(row) > tokens):
            yield batch
            batch = []
        batch.append(row)
    if batch:
        yield batch
