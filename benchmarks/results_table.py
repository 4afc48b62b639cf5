"""The result of measuring one speed target, and the Markdown table of such results."""

from collections.abc import Iterable
from typing import NamedTuple


class Result(NamedTuple):
    name: str
    figures: str
    ratio: float
    target: str
    met: bool


def print_table(results: Iterable[Result]) -> None:
    """Print each row as soon as it has been measured."""
    print("| measure | figures | ratio | target | met |\n" + "|---" * 5 + "|", flush=True)
    for name, figures, ratio, target, met in results:
        cells = name, figures, f"{ratio:.2f}", target, "yes" if met else "no"
        print("| " + " | ".join(cells) + " |", flush=True)
