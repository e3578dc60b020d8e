"""The layers and networks of encoder models."""
