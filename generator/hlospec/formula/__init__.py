"""The formula language: a small, bounded subset of Python expressions."""
