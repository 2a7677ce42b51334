"""Reads the signature of a module's @main, and merges modules into one for a batched compile."""

import bisect
import re
from dataclasses import dataclass

from hlorun.elements import BY_MLIR_NAME, ElementType

_COMMENT = re.compile(r"^[ \t]*//.*$", re.MULTILINE)
_FUNCTION = re.compile(r"func\.func\s+(?:private\s+|public\s+)?@([\w.$]+)")
_MAIN = re.compile(r"func\.func\s+(?:public\s+)?@main\s*\(")
_TENSOR = re.compile(r"tensor<((?:[\d?]+x)*)(complex<\w+>|\w+)(?:,[^<>]*<[^<>]*>)?>")
# Brackets, and the strings that may hide some.
_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"|[(){}]')
# A compiler's file:line:column, or a linker's file:line.
_LOCATION = re.compile(r":(\d+)(?::\d+|$)", re.MULTILINE)


@dataclass(frozen=True)
class TensorType:
    text: str
    # As written, such as "2x?x".
    dimensions: str
    element: ElementType | None


@dataclass(frozen=True)
class Signature:
    arguments: list[TensorType]
    results: list[TensorType]


def signature(module: str, function: str = "main") -> Signature | None:
    """The tensors that a function takes and returns; None if the text has no such function."""
    module = _COMMENT.sub("", module)
    start = re.search(rf"func\.func\s+(?:public\s+)?@{function}\s*(?=\()", module)
    if not start:
        return None
    depth = 0
    arguments_end = None
    for bracket in _BRACKET.finditer(module, start.end()):
        if bracket[0] == "{" and depth == 0 and arguments_end:
            return Signature(
                _tensors(module[start.end() : arguments_end]),
                _tensors(module[arguments_end : bracket.start()]),
            )
        depth += (bracket[0] in "({") - (bracket[0] in ")}")
        if depth == 0 and not arguments_end:
            arguments_end = bracket.end()
    return None


def _tensors(text: str) -> list[TensorType]:
    return [TensorType(t[0], t[1], BY_MLIR_NAME.get(t[2])) for t in _TENSOR.finditer(text)]


def is_mergeable(module: str) -> bool:
    """Whether the text is bare functions, with no module attributes or aliases to clash."""
    return bool(_MAIN.search(module)) and not re.search(r'^\s*(module\b|[#!"])', module, re.M)


def rename_main(module: str, name: str) -> str:
    """Makes @main a private function of another name."""
    return _MAIN.sub(f"func.func private @{name}(", module)


@dataclass(frozen=True)
class Batch:
    text: str
    functions: list[str]
    # The line on which each merged module starts, and the line after the last.
    first_lines: list[int]

    def blamed(self, diagnostics: str) -> set[int]:
        """The positions of the modules that the diagnostics' locations point into."""
        lines = {int(line) for line in _LOCATION.findall(diagnostics)}
        positions = {bisect.bisect_right(self.first_lines, line) - 1 for line in lines}
        return positions & set(range(len(self.functions)))


def merge(modules: list[str], with_main: bool) -> Batch:
    """Each module's @main becomes @caseN. `with_main` adds a @main that calls them all, with
    their arguments and results end to end, so that no two cases share an argument."""
    functions = [f"case{position}" for position in range(len(modules))]
    parts, first_lines = [], [1]
    for module, function in zip(modules, functions, strict=True):
        text = _renamed(rename_main(module, "main") if with_main else module, function)
        parts.append(text.rstrip("\n") + "\n")
        first_lines.append(first_lines[-1] + parts[-1].count("\n"))
    if with_main:
        parts.append(_main_calling(functions, modules))
    return Batch("".join(parts), functions, first_lines)


def _renamed(module: str, function: str) -> str:
    names = {name: f"{function}_{name}" for name in _FUNCTION.findall(module)} | {"main": function}
    return re.sub(r"@([\w.$]+)", lambda symbol: "@" + names.get(symbol[1], symbol[1]), module)


def _main_calling(functions: list[str], modules: list[str]) -> str:
    parameters, calls, values, types = [], [], [], []
    for function, module in zip(functions, modules, strict=True):
        found = signature(module) or Signature([], [])
        arguments = {f"%{function}_{n}": each.text for n, each in enumerate(found.arguments)}
        results = [each.text for each in found.results]
        parameters += [f"{name}: {text}" for name, text in arguments.items()]
        calls.append(
            f"  {f'%{function}:{len(results)} = ' if results else ''}"
            f"func.call @{function}({', '.join(arguments)})"
            f" : ({', '.join(arguments.values())}) -> ({', '.join(results)})"
        )
        values += [f"%{function}#{n}" for n in range(len(results))]
        types += results
    return main_function(parameters, calls, values, types)


def main_function(
    parameters: list[str], body: list[str], values: list[str], types: list[str]
) -> str:
    """The text of a @main that returns `values`."""
    return "\n".join(
        [
            f"func.func @main({', '.join(parameters)}) -> ({', '.join(types)}) {{",
            *body,
            f'  "func.return"({", ".join(values)}) : ({", ".join(types)}) -> ()',
            "}\n",
        ]
    )
