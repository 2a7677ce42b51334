"""Runs a suite from disk on a backend and reports verdicts. It knows no op."""
