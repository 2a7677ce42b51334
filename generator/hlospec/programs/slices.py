"""Cuts a function into programs that a backend can run: all of it, one op, or a pair."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hlospec.ir.program import CALL, Function, Operation, Value
from hlospec.ir.types import TensorType
from hlospec.programs.assertions import is_assertion


def flattened_function(function: Function) -> Function:
    """A copy without calls, and without assertions, which no backend provides.

    What a region takes from around it becomes further arguments, in the order of `captures`.
    What the function asserts something about becomes further results.
    """
    outer = [*function.arguments, *captures(function)]
    copies = {value: Value(value.type) for value in outer}
    arguments = list(copies.values())
    asserted = [each.operands[0] for each in function.operations if is_assertion(each)]
    extended = replace(function, returns=function.returns + asserted)
    return replace(_copied(extended, copies), arguments=arguments)


def captures(region: Function) -> list[Value]:
    defined = set(region.arguments) | {v for each in region.operations for v in each.results}
    used = [value for each in region.operations for value in inputs_of(each)] + region.returns
    return [value for value in dict.fromkeys(used) if value not in defined]


def inputs_of(operation: Operation) -> list[Value]:
    return operation.operands + [v for region in operation.regions for v in captures(region)]


def sliced(operations: Sequence[Operation], returns: Iterable[Value]) -> Function:
    """A @main of these operations. Its arguments are the values that they need from others."""
    main = Function([], list(operations), tensor_values(returns), "main")
    return replace(main, arguments=captures(main))


def tensor_values(values: Iterable[Value]) -> list[Value]:
    return [value for value in values if isinstance(value.type, TensorType)]


def _copied(function: Function, copies: dict[Value, Value]) -> Function:
    """Leaves out whatever depends on an assertion's result."""
    arguments = [copies.setdefault(value, Value(value.type)) for value in function.arguments]
    operations: list[Operation] = []
    for operation in function.operations:
        if is_assertion(operation) or not all(value in copies for value in inputs_of(operation)):
            continue
        operands = [copies[value] for value in operation.operands]
        if operation.name == CALL:
            callee = operation.attributes["callee"]
            inner = dict(zip(callee.arguments, operands, strict=True))
            operations += _copied(callee, inner).operations
            returned = zip(operation.results, callee.returns, strict=True)
            copies.update((result, inner[value]) for result, value in returned if value in inner)
            continue
        regions = [_copied(region, copies) for region in operation.regions]
        copy = replace(operation, operands=operands, regions=regions)
        copy.results = [replace(value, producer=copy) for value in operation.results]
        copies.update(zip(operation.results, copy.results, strict=True))
        operations.append(copy)
    returns = [copies[value] for value in function.returns if value in copies]
    return Function(arguments, operations, returns)
