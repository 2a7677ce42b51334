"""Holds every operation of some functions to the spec's constraints."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from hlorun.backends.contract import version_key
from hlorun.backends.jaxlib_api import STABLEHLO_VERSION
from hlorun.errors import InputError
from hlospec.formula.limits import meter
from hlospec.formula.scope import Context
from hlospec.importing import Module
from hlospec.ir.program import CALL, Function, Operation, Program
from hlospec.oracle.constraints import Violation, violations
from hlospec.programs.loading import operations_of
from hlospec.spec.catalog import Spec
from hlospec.spec.model import FIRST_VERSION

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


def module_breaches(spec: Spec, module: Module) -> list[Breach]:
    found = breaches(spec, module.functions.values(), module.grid)
    for name, function in module.functions.items():
        if [value.type for value in function.returns] != module.declared_results[name]:
            rule = Violation("signature", "it returns the types that it declares")
            found.append(Breach(module.name, f"@{name}", rule))
    return found


def valid_program(spec: Spec, module: Module) -> Program:
    program = module.program()
    require_constraints(spec, module)
    require_verified(spec, module)
    return program


def require_constraints(spec: Spec, module: Module) -> None:
    if found := module_breaches(spec, module):
        raise InputError("\n".join(map(str, found)))


def require_verified(spec: Spec, module: Module) -> None:
    """Some rules have no label. jaxlib's verifier decides those, where it knows the ops."""
    if not module.refusal or spec.proposals:
        return
    versions = [FIRST_VERSION]
    for operation in operations_of(module.functions.values()):
        op = spec.op(operation.name)
        versions += [
            op.since,
            *(op.attributes[n].since for n in op.attributes if n in operation.attributes),
        ]
    if max(map(version_key, versions)) <= version_key(STABLEHLO_VERSION):
        raise InputError(f"{module.refusal} (from jaxlib's verifier; no labelled rule is broken)")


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
