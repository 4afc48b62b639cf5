"""The catalogue of sound effects, by name.

To add a sound, write a function that returns one take of it, and list the function in its module's
`RECIPES`. The function's name is the file's name and the random seed, so renaming it changes the
sound. Its docstring describes what the listener hears.
"""

from synthesis.recipes.bosses import ram, roc, titan
from synthesis.recipes.combat import (
    allies,
    arc,
    guns,
    hits,
    impacts,
    lance,
    launcher,
    railgun,
    second_fires,
    spare_guns,
    sprayers,
    sprays,
    statuses,
)
from synthesis.recipes.enemies import (
    bloater,
    bulwark,
    deaths,
    flyers,
    kindler,
    mortar,
    spitter,
    threats,
    walkers,
)
from synthesis.recipes.player import body, inventory, pickups, rewards
from synthesis.recipes.ui import menus, stingers
from synthesis.recipes.world import (
    ambience,
    controls,
    entities,
    monument,
    movers,
    surfaces,
    weather,
)

MODULES = (
    *(guns, launcher, lance, arc, sprayers, sprays, spare_guns, railgun, second_fires),
    *(hits, impacts, statuses, allies),
    *(walkers, spitter, mortar, bulwark, bloater, kindler, flyers, threats, deaths),
    *(ram, roc, titan),
    *(entities, monument, weather, ambience, movers, controls, surfaces),
    *(body, inventory, pickups, rewards),
    *(menus, stingers),
)
CATALOGUE = {recipe.name: recipe for module in MODULES for recipe in module.RECIPES}
