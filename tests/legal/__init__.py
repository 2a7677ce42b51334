from . import orders, values

__all__ = ["orders", "values"]  # importing them registers their backends
