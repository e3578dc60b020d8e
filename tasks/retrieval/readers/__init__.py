"""Turns files of every supported format into pages."""
