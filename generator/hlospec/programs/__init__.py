"""Evaluates and checks programs that hlospec did not generate. docs/programs.md is the manual."""

from hlospec.programs.checking import Report, check
from hlospec.programs.evaluation import evaluate
from hlospec.programs.faults import BackendError, Fault, Localisation
from hlospec.programs.localisation import localise

__all__ = ["BackendError", "Fault", "Localisation", "Report", "check", "evaluate", "localise"]
