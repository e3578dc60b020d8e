"""Storage: the lake that is the record, and the warehouse that is published from it."""
