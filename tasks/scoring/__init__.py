"""Votes and publishing. The arithmetic itself is SQL."""
