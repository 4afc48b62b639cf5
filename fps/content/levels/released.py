"""Tells a level that release 0.1.0 could have played from one that uses anything newer."""

from msgspec.structs import replace

from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH, read_grid
from fps.content.schema.level import Level, Placement, Spawner

_RELEASED_KEYS = """goal floor height name act time_limit spawners place props squadron boss horde
    meteors allies kit reward hints practice all_weapons fixed_levels"""


def is_released_style(level: Level) -> bool:
    plain = Level(**{key: getattr(level, key) for key in _RELEASED_KEYS.split()})
    place = [
        Placement(
            kind=one.kind,
            at=one.at[:2],
            guard=one.guard,
            amount=one.amount,
            still=one.still,
            secret=one.secret,
        )
        for one in level.place
    ]
    spawners = {digit: Spawner(enemy=spawner.enemy) for digit, spawner in level.spawners.items()}
    has_new_glyphs = read_grid(level).cells(COLUMN_GLYPH + RAIL_GLYPH).any()
    horde = level.horde and replace(level.horde, themes=[], lairs=[])
    return (
        level == replace(plain, place=place, spawners=spawners, horde=horde) and not has_new_glyphs
    )
