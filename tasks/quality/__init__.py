"""The gates that follow each stage."""
