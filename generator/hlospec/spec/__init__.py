"""Loads the YAML spec and its proposals."""
