"""Where the camera goes when it leaves the player: the title, the story and a level's card."""

from typing import NamedTuple

from fps.content.schema.presentation import Shot
from fps.core.geometry import UP, Vector, along, heading, lifted, plan
from fps.sim.world import World


class Take(NamedTuple):
    eye: Vector
    subject: Vector
    dawn: float = 0.0  # how far the first act's light has replaced this one's


def take(world: World, shot: Shot, done: float) -> Take:
    """Return the camera a share of the way through a shot."""
    anchor = _anchor(world, shot.on)
    yaw, distance, height, tilt, dawn = (
        first + (last - first) * done
        for first, last in (shot.yaw, shot.distance, shot.height, shot.look_at, shot.dawn)
    )
    eye = lifted(plan(anchor) - heading(yaw) * distance, anchor[2] + height)
    return Take(eye, along(anchor, UP, tilt), dawn)


def _anchor(world: World, name: str) -> Vector:
    """A level that lacks the thing is filmed from its start."""
    terrain = world.terrain
    if name == "monument" and terrain.monument:
        return terrain.monument
    if name == "spawner" and terrain.vents:
        return terrain.vents[0].pos
    at = [*(terrain.grid.centres("r") if name == "relic" else []), *terrain.grid.centres("@")][0]
    return lifted(at, terrain.clip.floor_at(at))
