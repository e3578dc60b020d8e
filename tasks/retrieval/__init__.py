"""The corpus, and finding evidence in it."""
