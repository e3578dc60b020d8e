"""Detectors, which turn items into verdicts."""
