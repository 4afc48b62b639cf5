"""Synthesise the sound effects into sounds/: `uv run tools/build_sounds.py [NAME...]`."""

import argparse
from pathlib import Path

from synthesis import files, mastering
from synthesis.recipes import CATALOGUE, lagoon

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"
EXAMPLE_SOUNDS = SOUNDS.parent / "examples" / "lagoon" / "sounds"
EXAMPLES = {recipe.name: recipe for recipe in lagoon.RECIPES}


def main() -> None:
    """Rebuild the named sounds, each with all its variants, or every sound."""
    parser = argparse.ArgumentParser(description="Synthesise the sound effects into sounds/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as pistol_shot")
    parser.add_argument("--out", type=Path, help="the folder to write to")
    arguments = parser.parse_args()
    recipes = CATALOGUE | EXAMPLES
    if unknown := [name for name in arguments.names if name not in recipes]:
        parser.error(f"no sound named {', '.join(unknown)}; choose from {', '.join(recipes)}")

    for name in arguments.names or recipes:
        recipe = recipes[name]
        folder = arguments.out or (EXAMPLE_SOUNDS if name in EXAMPLES else SOUNDS)
        folder.mkdir(parents=True, exist_ok=True)
        for file_name, take in zip(recipe.file_names(), mastering.render(recipe), strict=True):
            files.write_audio(folder / file_name, take, recipe.rate, recipe.loop)
            print(f"{file_name:24} {mastering.describe(take)}")


if __name__ == "__main__":
    main()
