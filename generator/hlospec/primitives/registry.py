"""Collects the functions and constants that formulas can name."""

from collections.abc import Callable
from typing import Any, TypeVar

from hlospec.formula.scope import Contextual

Function = TypeVar("Function", bound=Callable[..., Any])

PRIMITIVES: dict[str, Any] = {}


def primitive(function: Function) -> Function:
    """Formulas call it by its name, less a trailing underscore. Its docstring is its manual."""
    PRIMITIVES[function.__name__.rstrip("_")] = function
    return function


def contextual(function: Function) -> Function:
    """A primitive whose first parameter is the `Context`, which formulas do not pass."""
    PRIMITIVES[function.__name__.rstrip("_")] = Contextual(function)
    return function
