"""A speed target with what was measured, and the table of them."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figures: str
    ratio: float
    target: str
    met: bool


def print_table(rows: Iterable[Row]) -> None:
    print("| measure | figures | ratio | target | met |\n" + "|---" * 5 + "|", flush=True)
    for what, figures, ratio, target, met in rows:
        cells = what, figures, f"{ratio:.2f}", target, "yes" if met else "no"
        print("| " + " | ".join(cells) + " |", flush=True)
