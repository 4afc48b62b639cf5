"""Checks the rules on the package's structure that import-linter cannot express.

No modules import each other in a circle, no two classes share a name, and the player's rules take
the player as an argument.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

PACKAGE = Path(__file__).parent.parent / "fps"
_PLAYER_RULES = "sim/player/**/*.py"
_OF_THE_ONE_PLAYER = ("world.player", "world.eye", "world.enemy_offsets")


def import_cycles(package: str) -> Iterator[str]:
    """Imports inside a function or under `TYPE_CHECKING` count too."""
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        yield f"these modules import each other in a circle: {' -> '.join(reversed(error.args[1]))}"


def duplicate_classes(package: Path) -> Iterator[str]:
    files_by_name = defaultdict(list)
    for path in sorted(package.rglob("*.py")):
        for node in _nodes(path):
            if isinstance(node, ast.ClassDef):
                files_by_name[node.name].append(path.relative_to(package.parent).as_posix())
    for name, files in files_by_name.items():
        if len(files) > 1:
            yield f"more than one class is called {name}: {', '.join(files)}"


def implicit_players(package: Path) -> Iterator[str]:
    for path in sorted(package.glob(_PLAYER_RULES)):
        for node in _nodes(path):
            if isinstance(node, ast.Attribute) and ast.unparse(node) in _OF_THE_ONE_PLAYER:
                where = f"{path.relative_to(package.parent).as_posix()}:{node.lineno}"
                yield f"{where}: use the `player` argument in place of {ast.unparse(node)}"


def _nodes(path: Path) -> Iterator[ast.AST]:
    return ast.walk(ast.parse(path.read_bytes()))


def main() -> int:
    faults = [*import_cycles(PACKAGE.name), *duplicate_classes(PACKAGE), *implicit_players(PACKAGE)]
    print("\n".join(faults) or "No import circles, shared class names or implicit players.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
