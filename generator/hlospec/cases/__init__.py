"""Turns the scenarios of the spec into cases."""
