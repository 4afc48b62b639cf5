"""A lamp for each light, to suit its place: on a wall, on a stand, or hanging on a chain.

A warm light is a fire in a bowl, and a cool one a crystal.
"""

import math

import numpy as np

from fps.content.levels.wiring import Entity
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, with_z, xy, yaw_of
from fps.sim.entities.machinery import signals
from fps.sim.space.terrain import Terrain
from fps.view.machinery.device import Bounds, Device, Moment
from fps.view.render import gpu, instancing
from fps.view.render.sprites import NO_FADE, Colour, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.render.tint import glow_tint

# Metres from the light, as tools/modelling/machinery/lamps.py builds the parts.
_STEM_TOP, _HANGER_TOP, _BRACKET_LENGTH, _SEGMENT = -0.4, 0.8, 0.5, 0.5
_WALL_REACH = 1.1  # metres within which a lamp is put on a wall
_TALLEST_STAND = 2.4  # metres, where there is a ceiling to hang from instead
_OVER_PROP = 3.0  # metres over a prop's foot within which the prop is taken to be the lamp
_UPRIGHT = 0.5  # of a normal's z, below which a surface is a wall
_LIT, _UNLIT = 1.1, 0.02  # the glow of its embers or its crystal
_WHITE = "#ffffff"
_HALO = SpriteStyle(SpriteImage.GLOW, (0.26, 0.26, 0.26), size=(0.95, 0.95), life=NO_FADE)
_FLAME = SpriteStyle(
    SpriteImage.FLAME, (1.0, 1.0, 1.0), 0.45, (0.3, 0.12), life=0.55, repeats=True, cooling=0.55
)
_MOTE = SpriteStyle(SpriteImage.GLOW, (1.2, 1.2, 1.2), size=(0.05, 0.015), life=1.8, repeats=True)
_FLAMES, _MOTES = 6, 3


def looping(
    style: SpriteStyle, pos: Vector | gpu.Array, motion: gpu.Array, rng: np.random.Generator
) -> gpu.Array:
    """Return a repeating sprite for each motion, with their births spread over one life."""
    births = (np.arange(len(motion)) / len(motion) + rng.random()) * -style.life
    return style.rows(pos, motion, births, rotation=rng.uniform(-0.3, 0.3, len(motion)))


class LampDevice(Device):
    def __init__(self, terrain: Terrain, entity: Entity, colour: str, pos: Vector) -> None:
        floors, rng = terrain.static_space.floors, np.random.default_rng(entity.number)
        node = floors.node_below(xy(pos), pos[2])
        floor, ceiling = floors.floor_of[node], floors.ceiling_of[node]
        super().__init__(entity, Bounds(xy(pos), _WALL_REACH, pos[2] - 1, pos[2] + 1))
        tint = glow_tint(colour or _WHITE)
        self.pos, is_fire = pos, tint[0] > tint[2] and tint[0] >= tint[1]
        self.hue: Colour = tint[:3]
        sprites = []
        if not (floors.layers_of[node] & Layer.PROP and pos[2] - floor < _OVER_PROP):
            self._add_holder(terrain, floor, ceiling)
            head = self.add_part("lamp_bowl" if is_fire else "lamp_crystal", self.pos)
            self.rows[head, instancing.TINT] = tint
            sprites.append(
                looping(
                    _MOTE.tinted(self.hue),
                    self.pos,
                    rng.normal((0, 0, 0.5), 0.14, (_MOTES, 3)),
                    rng,
                )
            )
            if is_fire:
                deep = tint[0] ** 2, tint[1] ** 2, tint[2] ** 2  # flames add up toward white
                rise = rng.normal((0, 0, 0.85), 0.1, (_FLAMES, 3))
                sprites.append(looping(_FLAME.tinted(deep), self.pos, rise, rng))
        sprites.append(_HALO.tinted(self.hue).rows(along(self.pos, UP, 0.1)))
        self._lit_sprites = np.concatenate(sprites)
        self.sprites = self._lit_sprites.copy()

    def pose(self, moment: Moment) -> bool:
        is_on = signals.is_on(moment.world, self.entity)
        self.rows[:, instancing.GLOW] = _LIT if is_on else _UNLIT
        self.sprites[:] = self._lit_sprites * is_on
        return False

    def _add_holder(self, terrain: Terrain, floor: float, ceiling: float) -> None:
        x, y, z = self.pos
        if wall := nearest_wall(terrain, along(self.pos, UP, _STEM_TOP), _WALL_REACH):
            distance, toward = wall
            self.pos = with_z(complex(x, y) + toward * (distance - _BRACKET_LENGTH), z)
            self.add_part("lamp_bracket", self.pos, yaw_of(-toward))
        elif math.isinf(ceiling) or z - floor <= _TALLEST_STAND:
            self.add_part("lamp_foot", (x, y, floor))
            self._add_run("lamp_pole", floor + _SEGMENT / 2, z + _STEM_TOP)
            self.bounds = self.bounds._replace(bottom=floor)
        else:
            self.add_part("lamp_hanger", self.pos)
            self._add_run("lamp_chain", z + _HANGER_TOP, ceiling)
            self.bounds = self.bounds._replace(top=ceiling)

    def _add_run(self, model: str, low: float, high: float) -> None:
        """Fill a height with segments, each a little larger or smaller than it was built."""
        count = round((high - low) / _SEGMENT)
        for index in range(count):
            length = (high - low) / count
            self.add_part(model, (*self.pos[:2], low + index * length), scale=length / _SEGMENT)


def nearest_wall(terrain: Terrain, pos: Vector, reach: float) -> tuple[float, complex] | None:
    """Return the distance to the nearest still, upright surface, and the direction to it."""
    trace = terrain.static_space.rays.trace
    hits = (
        (trace(pos, along(pos, with_z(way, 0), reach)), way) for way in (1j, -1j, 1 + 0j, -1 + 0j)
    )
    walls = [
        (hit.fraction * reach, way) for hit, way in hits if hit and abs(hit.normal[2]) < _UPRIGHT
    ]
    return min(walls, key=lambda wall: wall[0], default=None)
