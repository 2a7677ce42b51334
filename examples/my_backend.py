"""A whole adapter. Try it from this folder: hlospec run --backend my_backend:MyBackend

XLA stands in for your compiler here. Replace the body of `compile` with calls to your own.
"""

from collections.abc import Callable

import numpy as np

from hlorun.backends.xla import XlaBackend


class MyBackend:
    def __init__(self) -> None:
        self.compiler = XlaBackend()

    def compile(self, module: str) -> Callable[[list[np.ndarray]], list[np.ndarray]]:
        executable = self.compiler.compile(module)  # raise any exception to refuse the module
        return lambda inputs: executable(inputs)
