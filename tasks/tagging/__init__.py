"""The word-level tagger: what it reads, what it learned, and how it is trained."""
