"""What gives light in a level, other than the sky."""

from typing import NamedTuple

import numpy as np

from fps.content.levels.layout import Layout
from fps.content.schema.machinery import Light
from fps.core.geometry import UP, Vector, along
from fps.sim.world import World
from fps.view.render.sprites import Colour

_STANDING_HEIGHT = 1.2  # metres over the floor, for a light that is given no height
_GAMMA = 2.2
_WHITE = "#ffffff"
_LAMP_POWER = 2.6  # at the lamp, where the sun is about 4 and the sky 0.6
_FLAME_COLOUR = np.array([2.2, 0.85, 0.22])
_FLAME_RADIUS, _FLAME_RISE = 8.0, 0.3  # metres


class Lamp(NamedTuple):
    """A point of light: one of the level's `[[light]]` tables, or the flame on a prop."""

    pos: Vector
    radius: float
    colour: Colour  # linear, with its brightness


def lamp_position(light: Light, layout: Layout) -> Vector:
    x, y, floor = layout.on_floor(light.at)
    return x, y, light.at[2] if len(light.at) > 2 else floor + _STANDING_HEIGHT


def are_lights_on(world: World) -> list[bool]:
    """Firing a light turns it on if it waits, and off if it does not."""
    fired = world.state.machinery.fired
    return [
        (entity.id in fired) == world.level.light[entity.number].waits
        for entity in world.terrain.wiring.of("light")
    ]


def burning_lamps(world: World, heat: float) -> list[Lamp]:
    """Return the lights that are on, and the flames. `heat` is the act's."""
    lights = [
        Lamp(lamp_position(light, world.terrain.layout), light.radius, _light_colour(light))
        for light, is_on in zip(world.level.light, are_lights_on(world), strict=True)
        if is_on
    ]
    red, green, blue = (_FLAME_COLOUR * heat).tolist()
    flames = [
        Lamp(
            along(prop.pos, UP, prop.flame_height + _FLAME_RISE), _FLAME_RADIUS, (red, green, blue)
        )
        for prop in world.terrain.fixtures
        if prop.flame_height
    ]
    return lights + flames


def _light_colour(light: Light) -> Colour:
    power = _LAMP_POWER * light.brightness
    channels = bytes.fromhex((light.colour or _WHITE)[1:])
    red, green, blue = (power * (channel / 255) ** _GAMMA for channel in channels)
    return red, green, blue
