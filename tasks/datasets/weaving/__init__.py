"""Lucifer-M: sentences in which two claims are interwoven."""
