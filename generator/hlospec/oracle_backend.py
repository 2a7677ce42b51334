"""The oracle as a backend: `--backend hlospec.oracle_backend:OracleBackend`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hlorun.backends.contract import Executable
from hlorun.elements import BY_DTYPE, Array
from hlospec.importing import load_program
from hlospec.ir.program import Program
from hlospec.ir.values import Tensor
from hlospec.oracle.machine import process_count, run_program
from hlospec.programs.arguments import bound_arguments, tensors_in
from hlospec.programs.validity import require_valid
from hlospec.spec.catalog import Spec


class OracleBackend:
    """Refuses what breaks a constraint, and gives the reference value of everything else."""

    version = "hlospec's oracle"
    fork_safe = True
    custom_calls = ("hlospec.identity",)

    def __init__(self, spec: str = "", proposal: str = "") -> None:
        """`proposal` is a comma-separated list."""
        self.spec = Spec(Path(spec) if spec else None, tuple(filter(None, proposal.split(","))))

    def compile(self, module: str) -> Executable:
        program = self._load(module)
        return lambda inputs: self._run(program, [inputs])[0]

    def compile_transfers(self, module: str, incoming: int, outgoing: int) -> Executable:
        return self.compile(module)

    def compile_grid(self, module: str, replicas: int, partitions: int) -> Executable:
        program = self._load(module)
        program.grid = (replicas, partitions)

        def run(inputs: list[Array]) -> list[Array]:
            processes = range(process_count(program.grid))
            results = self._run(program, [[each[n, ...] for each in inputs] for n in processes])
            return [np.stack(group) for group in zip(*results, strict=True)]

        return run

    def _load(self, module: str) -> Program:
        program = load_program(self.spec, module)
        require_valid(self.spec, program.main.with_callees(), program.grid)
        return program

    def _run(self, program: Program, inputs: Sequence[list[Array]]) -> list[list[Array]]:
        """Inputs beyond @main's arguments are what the host feeds in."""
        count = len(program.main.arguments)
        by_process = run_program(
            self.spec,
            program,
            [bound_arguments(program.main, each[:count]) for each in inputs],
            [[Tensor(BY_DTYPE[data.dtype], data) for data in each[count:]] for each in inputs],
        )
        return [[np.array(each.data) for each in tensors_in(results)] for results in by_process]
