"""Every sound by name. A new one is a function and a line in its module's `RECIPES`."""

from synthesis.recipes import ambience, cues, enemies, hits, interface, level, player, weapons

CATALOGUE = {
    recipe.name: recipe
    for module in (weapons, hits, enemies, player, level, cues, interface, ambience)
    for recipe in module.RECIPES
}
