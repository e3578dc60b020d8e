"""Running models, with every result stored under a key of its content."""
