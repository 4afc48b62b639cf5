"""Refuses maths in the simulation that may round differently on another machine.

It cannot see types, so a product of two complex numbers is left to the golden recordings.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
CHECKED = ("fps/sim/**/*.py", "fps/bot/**/*.py", "fps/core/geometry.py", "fps/core/rng.py")

# A name belongs here only if its result is exact, or correctly rounded.
_ALLOWED = {
    "math": """ceil copysign degrees dist fabs floor fmod hypot inf isfinite isinf nan pi prod
        sqrt tau trunc""",
    "cmath": "",
    "np": """add all allclose any append arange array asarray ascontiguousarray bool_
        broadcast_arrays broadcast_to ceil clip column_stack complex128 concatenate count_nonzero
        delete diff divmod dstack fabs flatnonzero float32 float64 floor frombuffer full indices
        inf int32 int64 isclose isfinite isin isinf maximum minimum nan ndarray nonzero ones pad
        rint roll sign sqrt stack subtract tile unique where zeros""",
    "ndimage": """binary_dilation binary_erosion correlate1d distance_transform_edt maximum_filter
        minimum_filter""",
}
_BUILTINS = {
    "abs": "math.fabs, exact.length or exact.lengths",
    "pow": "exact.power",
    "sum": "exact.total",
}


def faults(source: str) -> Iterator[tuple[int, str]]:
    """Yield the line and the cure of each fault."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(ast.Name(module), name) if module in _ALLOWED:
                if name not in _ALLOWED[module].split():
                    yield node.lineno, f"{module}.{name} is not known to be exact; see core/exact"
            case ast.ImportFrom("math" | "cmath" | "numpy" as module):
                yield node.lineno, f"import {module} whole, so that its uses can be checked"
            case ast.Name(name) if name in _BUILTINS:
                yield node.lineno, f"use {_BUILTINS[name]} in place of {name}"
            case ast.BinOp(ast.Constant(int()), ast.Pow(), ast.Constant(int())):
                pass
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                yield node.lineno, "multiply, or use exact.power, in place of **"
            case ast.BinOp(op=ast.MatMult()):
                yield node.lineno, "@ rounds differently with each BLAS"
            case ast.Call(ast.Attribute(attr="argsort"), keywords=keywords):
                if "kind='stable'" not in map(ast.unparse, keywords):
                    yield node.lineno, 'argsort needs kind="stable", to settle ties'


def main() -> int:
    paths = sorted(path for pattern in CHECKED for path in ROOT.glob(pattern))
    found = [
        f"{path.relative_to(ROOT)}:{line}: {cure}"
        for path in paths
        for line, cure in sorted(faults(path.read_text(encoding="utf-8")))
    ]
    print("\n".join(found) or f"The maths in {len(paths)} files of the simulation is exact.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
