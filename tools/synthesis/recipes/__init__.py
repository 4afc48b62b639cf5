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
    player,
    weapons,
)

MODULES = (weapons, launcher, hits, enemies, player, level, inventory, cues, interface, ambience)
CATALOGUE = {recipe.name: recipe for module in MODULES for recipe in module.RECIPES}
