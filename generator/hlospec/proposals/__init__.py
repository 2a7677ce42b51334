"""The forms of a proposal's cases."""
