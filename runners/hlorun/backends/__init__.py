"""The adapter contract, and the adapters that come with hlospec."""

from hlorun.backends.contract import CannotRun, Executable, Noted

__all__ = ["CannotRun", "Executable", "Noted"]
