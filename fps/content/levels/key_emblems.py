"""Gives each key of a level a colour and a shape, which its doors, the HUD and the maps share."""

from typing import NamedTuple

from fps.content.schema.level import Level

SHAPES = "disc", "triangle", "square", "diamond", "cross", "crescent"
# For keys with no tint of their own. None is orange or turquoise, which have other meanings.
_TINTS = "#ffc040", "#6aa8ff", "#ff6a8a", "#8fe060", "#c890ff", "#f0ece0"


class KeyEmblem(NamedTuple):
    shape: str  # one of `SHAPES`
    tint: str  # as "#rrggbb"


def key_emblems(level: Level) -> dict[str, KeyEmblem]:
    """Return the emblem of every name that a key has or a door asks for, in the level's order."""
    tints = {key.name: key.tint for key in reversed(level.key) if key.tint}
    names = [key.name for key in level.key] + [door.key for door in level.door if door.key]
    return {
        name: KeyEmblem(SHAPES[index % len(SHAPES)], tints.get(name, _TINTS[index % len(_TINTS)]))
        for index, name in enumerate(dict.fromkeys(names))
    }
