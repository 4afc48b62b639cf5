"""Every sound by name. A new one is a function and a line in its module's `RECIPES`."""

from synthesis.recipes import (
    allies,
    ambience,
    cues,
    enemies,
    flyers,
    hits,
    interface,
    inventory,
    launcher,
    level,
    monument,
    player,
    ram,
    rewards,
    roc,
    titan,
    weapons,
    weather,
)

MODULES = (
    *(weapons, launcher, hits, player, allies),
    *(enemies, flyers, ram, roc, titan),
    *(level, monument, weather, ambience),
    *(inventory, rewards, cues, interface),
)
CATALOGUE = {recipe.name: recipe for module in MODULES for recipe in module.RECIPES}
