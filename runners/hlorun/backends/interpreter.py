"""StableHLO's reference interpreter, as jaxlib ships it."""

import re
from collections.abc import Sequence

import numpy as np

from hlorun.backends import jaxlib_api
from hlorun.backends.contract import CannotRun, Executable, Noted
from hlorun.backends.host import host_cpu
from hlorun.elements import BY_MLIR_NAME, Array, ElementType, raw_bits
from hlorun.expected import type_text
from hlorun.module_text import Signature, TensorType, main_function, rename_main, signature

_DENSE = re.compile(r"dense<(.*)> : tensor<((?:\d+x)*)(\w+)(?:,.*)?>", re.DOTALL)


class InterpreterBackend:
    fork_safe = True
    stablehlo_version = jaxlib_api.STABLEHLO_VERSION
    version = f"StableHLO {stablehlo_version} in {jaxlib_api.VERSION}"

    def __init__(self) -> None:
        self.target = host_cpu()

    def compile(self, module: str) -> Executable:
        jaxlib_api.parse(module)
        declared = signature(module)
        if declared is None:
            raise CannotRun("the signature of @main is not in the form func.func @main(...)")
        wrapped = with_real_signature(module, declared)

        def run(inputs: list[Array]) -> list[Array]:
            parsed = jaxlib_api.parse(wrapped)  # afresh: the interpreter fixes its shapes in place
            try:
                reals = map(dense_array, jaxlib_api.interpret(parsed, arguments_text(inputs)))
            except ValueError:
                raise RuntimeError from None  # the diagnostics on standard error say more
            return [
                _complex(next(reals), next(reals)) if _is_complex(each) else next(reals)
                for each in declared.results
            ]

        return run if wrapped == module else Noted(run, "passed complex tensors as two real ones")


def with_real_signature(module: str, declared: Signature | None) -> str:
    """Wraps @main, since the Python bindings cannot hold a complex attribute."""
    if not declared or not any(map(_is_complex, declared.arguments + declared.results)):
        return module
    parameters, body, values, types = [], [], [], []
    for n, argument in enumerate(declared.arguments):
        if _is_complex(argument):
            half = _half(argument)
            parameters += [f"%re{n}: {half}", f"%im{n}: {half}"]
            body.append(
                f'  %in{n} = "stablehlo.complex"(%re{n}, %im{n})'
                f" : ({half}, {half}) -> {argument.text}"
            )
        else:
            parameters.append(f"%in{n}: {argument.text}")
    body.append(
        f"  %out:{len(declared.results)} = func.call @complex_main("
        f"{', '.join(f'%in{n}' for n in range(len(declared.arguments)))})"
        f" : ({', '.join(each.text for each in declared.arguments)})"
        f" -> ({', '.join(each.text for each in declared.results)})"
    )
    for n, result in enumerate(declared.results):
        if _is_complex(result):
            for part in ("real", "imag"):
                body.append(
                    f'  %{part}{n} = "stablehlo.{part}"(%out#{n})'
                    f" : ({result.text}) -> {_half(result)}"
                )
                values.append(f"%{part}{n}")
                types.append(_half(result))
        else:
            values.append(f"%out#{n}")
            types.append(result.text)
    # Ahead of the first function, so that it is inside any enclosing `module { }`.
    renamed = rename_main(module, "complex_main")
    start = renamed.index("func.func private @complex_main")
    return renamed[:start] + main_function(parameters, body, values, types) + renamed[start:]


def arguments_text(inputs: Sequence[Array]) -> list[str]:
    return [_dense_text(part) for each in inputs for part in _real_parts(each)]


def _dense_text(array: Array) -> str:
    bits = f'"0x{raw_bits(array).tobytes().hex()}"' if array.size else ""
    return f"dense<{bits}> : {type_text(array)}"


def dense_array(text: str) -> Array:
    """Reads a printed attribute: the bindings expose no buffer for the narrow types."""
    found = _DENSE.fullmatch(text)
    if not found or found[3] not in BY_MLIR_NAME:
        raise CannotRun(f"cannot read a result of type {text.rpartition(' : ')[2]}")
    element = BY_MLIR_NAME[found[3]]
    shape = [int(size) for size in found[2].split("x")[:-1]]
    if found[1].startswith('"0x'):
        flat = np.frombuffer(bytes.fromhex(found[1][3:-1]), np.uint8)
        flat = (flat != 0) if element.bits == 1 else flat.view(element.dtype)
    else:
        flat = _elements(re.findall(r"[^][, ]+", found[1]), element)
    return np.full(shape, flat[0]) if flat.size == 1 else flat.reshape(shape)


def _elements(words: list[str], element: ElementType) -> Array:
    if element.kind == "boolean":
        return np.array([word == "true" for word in words], bool)
    if element.is_integer:
        return np.array([int(word) for word in words], element.dtype)
    # MLIR prints a float with enough digits to identify it, or else as its bits.
    values = np.array([0.0 if "x" in word else float(word) for word in words]).astype(element.dtype)
    bits = values.view(f"u{element.dtype.itemsize}")
    for position, word in enumerate(words):
        if "x" in word:
            bits[position] = int(word, 16)
        elif element.min > 0:  # powers of two only, where a cast of the digits may round away
            bits[position] = round(np.log2(float(word) / element.min))
    return values


def _is_complex(tensor: TensorType) -> bool:
    return tensor.element is not None and tensor.element.kind == "complex"


def _half(tensor: TensorType) -> str:
    return re.sub(r"complex<(\w+)>", r"\1", tensor.text)


def _real_parts(array: Array) -> list[Array]:
    return [array.real, array.imag] if array.dtype.kind == "c" else [array]


def _complex(real: Array, imaginary: Array) -> Array:
    joined = np.empty(real.shape, f"c{2 * real.dtype.itemsize}")
    joined.real, joined.imag = real, imaginary
    return joined
