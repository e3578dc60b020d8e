"""The `evidence` detector."""
