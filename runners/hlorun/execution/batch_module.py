"""Merges modules into one, whose @main does the work of all of theirs."""

import re
from dataclasses import dataclass

# Bare functions, with no module attributes or aliases to clash, and a @main that has one block.
_MODULE = re.compile(
    r"(?P<comments>(?://.*\n)*)"
    r"(?P<before>(?:func\.func private .*\n(?: .*\n)*}\n+)*)"
    r"func\.func @main\((?P<parameters>[^{\n]*?)\)(?: -> [^{\n]*)? {\n"
    r"(?P<body>(?: .*\n)*)"
    r"  (?:func\.)?return (?P<values>[^:\n]*) : (?P<types>.*)\n}\n*"
    r"(?P<after>(?:func\.func private .*\n(?: .*\n)*}\n*)*)"
)
# Values and symbols, and the strings that may look like them.
_NAME = re.compile(r'("(?:[^"\\\n]|\\.)*")|([%@])')
# A file:line:column, but not the p270:32:32 of an LLVM data layout.
_LOCATION = re.compile(r"(?<![:\d]):(\d+):\d+(?![\d-]|:\d)")


@dataclass(frozen=True)
class Batch:
    text: str
    # By line number, the position of the module that the line came from.
    origins: dict[int, int]

    def blamed(self, diagnostics: str) -> set[int]:
        """The positions of the modules that the diagnostics' locations point into."""
        lines = map(int, _LOCATION.findall(diagnostics))
        return {self.origins[line] for line in lines if line in self.origins}


def is_mergeable(module: str) -> bool:
    return bool(_MODULE.fullmatch(module))


def merge(modules: list[str]) -> Batch:
    """Arguments and results go end to end, so no two modules share one.

    Bodies are inlined. XLA folds a call without operands whole, even where it would run the same
    ops as a kernel, and IREE spends as long on a function as on the kernel in it.
    """
    parts = [_parts(module, f"case{position}_") for position, module in enumerate(modules)]
    values, types = (", ".join(each[name] for each in parts) for name in ("values", "types"))
    parameters = {n: each["parameters"] for n, each in enumerate(parts) if each["parameters"]}
    last = max(parameters, default=None)
    pieces: list[tuple[int | None, str]] = [
        (None, "func.func @main(\n"),
        *((n, f"  {text}{',' * (n != last)}\n") for n, text in parameters.items()),
        (None, f") -> ({types}) {{\n"),
        *((n, each["comments"] + each["body"]) for n, each in enumerate(parts)),
        (None, f"  func.return {values} : {types}\n}}\n"),
        *((n, each["before"] + each["after"]) for n, each in enumerate(parts)),
    ]
    owners = [position for position, text in pieces for _ in range(text.count("\n"))]
    origins = {line: position for line, position in enumerate(owners, 1) if position is not None}
    return Batch("".join(text for _, text in pieces), origins)


def _parts(module: str, prefix: str) -> dict[str, str]:
    found = _MODULE.fullmatch(module.rstrip("\n") + "\n")
    assert found
    renamed = {
        name: _NAME.sub(lambda word: word[1] or word[2] + prefix, text)
        for name, text in found.groupdict().items()
    }
    return renamed | {"comments": found["comments"]}
