"""Holds every operation of some functions to the spec's constraints."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from hlorun.errors import InputError
from hlospec.formula.limits import meter
from hlospec.formula.scope import Context
from hlospec.ir.program import CALL, Function, Operation
from hlospec.oracle.constraints import Violation, violations
from hlospec.spec.catalog import Spec

# By kind of attribute, how deeply its integers are nested in lists.
_DEPTHS = {"int": 0, "int32": 0, "ints": 1, "bools": 1, "matrix": 2}


@dataclass(frozen=True)
class Breach:
    location: str
    op: str
    violation: Violation

    def __str__(self) -> str:
        verb = "cannot be held to" if self.violation.undefined else "violates"
        return f"{self.location}: {self.op} {verb} {self.violation.label}: {self.violation.rule}"


def breaches(spec: Spec, functions: Iterable[Function], grid: tuple[int, ...]) -> list[Breach]:
    """A rule that cannot be evaluated is listed only for an operation that breaks no other."""
    context, found = Context(spec, grid), []
    with np.errstate(all="ignore"):
        for operation in (each for function in functions for each in function.walk()):
            meter.reset()
            every = list(_violations(context, operation))
            definite = [each for each in every if not each.undefined]
            found += [Breach(operation.location, operation.name, v) for v in definite or every]
    return found


def require_valid(spec: Spec, functions: Iterable[Function], grid: tuple[int, ...]) -> None:
    if found := breaches(spec, functions, grid):
        raise InputError("\n".join(map(str, found)))


def _violations(context: Context, operation: Operation) -> Iterator[Violation]:
    if operation.name == CALL:
        callee = operation.attributes["callee"]
        given = [[v.type for v in each] for each in (operation.operands, operation.results)]
        if given != [[v.type for v in each] for each in (callee.arguments, callee.returns)]:
            yield Violation("signature", f"the types are those of @{callee.name}")
        return
    for name, declared in context.spec.op(operation.name).attributes.items():
        value = operation.attributes.get(name)
        if not (value is None or declared.kind not in _DEPTHS or _nests(value, declared.kind)):
            depth = _DEPTHS[declared.kind]
            yield Violation(declared.label, f"{name} holds integers and has rank {depth}")
    yield from violations(context, operation)


def _nests(value: Any, kind: str) -> bool:
    for _ in range(_DEPTHS[kind]):
        if not isinstance(value, list):
            return False
        if not value:
            return True
        value = value[0]
    return isinstance(value, int)
