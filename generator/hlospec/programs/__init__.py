"""Evaluates and checks programs that hlospec did not generate."""
