"""Every sound by name. A new one is a function and a line in its module's `RECIPES`."""

from synthesis.recipes import (
    ambience,
    cues,
    enemies,
    hits,
    interface,
    inventory,
    launcher,
    level,
    monument,
    player,
    weapons,
    weather,
)

MODULES = (
    weapons,
    launcher,
    hits,
    enemies,
    player,
    level,
    inventory,
    cues,
    interface,
    ambience,
    weather,
    monument,
)
CATALOGUE = {recipe.name: recipe for module in MODULES for recipe in module.RECIPES}
