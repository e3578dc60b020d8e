"""Reading and building the texts to check."""
