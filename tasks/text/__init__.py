"""Splits and classifies text, with no model."""
