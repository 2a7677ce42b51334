"""Evaluates and checks programs that hlospec did not generate. docs/programs.md is the manual."""

from hlospec.programs.checking import Report, check
from hlospec.programs.evaluation import evaluate
from hlospec.programs.localisation import Fault, Localisation, localise

__all__ = ["Fault", "Localisation", "Report", "check", "evaluate", "localise"]
