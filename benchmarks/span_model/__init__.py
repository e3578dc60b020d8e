"""Trains the span models of the `evidence` detector. `scripts/train-weights` runs the steps in order."""
