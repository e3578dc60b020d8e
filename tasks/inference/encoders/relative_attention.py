"""DeBERTa's attention terms for relative positions."""

import torch


def compute_position_buckets(length: int, bucket_count: int, max_distance: int) -> torch.Tensor:
    """Return the row of the position table for each distance from `1 - length` to `length`.

    Near distances have one row each, and far ones share rows on a log scale.
    """
    distances, near = torch.arange(1 - length, length + 1), bucket_count // 2
    far = ((distances.abs() / near).log() / torch.tensor((max_distance - 1) / near).log() * (near - 1)).ceil() + near
    buckets = torch.where(distances.abs() <= near, distances, far * distances.sign())
    return (buckets.long() + bucket_count).clamp(0, 2 * bucket_count - 1)


def score_relative_positions(states: torch.Tensor, table: torch.Tensor) -> torch.Tensor:
    """Multiply each token's state by the table row for its distance to each other token.

    Args:
        states: Shaped (heads, windows, rows, head size).
        table: Shaped (heads, rows + columns, head size).

    Returns:
        A view shaped (heads, windows, rows, columns), whose entry (i, j) uses `table[j - i + rows - 1]`.
    """
    head_count, window_count, row_count, _ = states.shape
    width = table.shape[1]
    products = (states.flatten(1, 2) @ table.mT).view(head_count, window_count, -1)
    shifted = products[..., row_count - 1 : row_count - 1 + row_count * (width - 1)]
    return shifted.view(head_count, window_count, row_count, width - 1)[..., : width - row_count]


def reverse_buckets(buckets: torch.Tensor) -> torch.Tensor:
    """Return the rows for the negated distances. The last entry is padding that no score reads."""
    return buckets.flip(0).roll(-1)
