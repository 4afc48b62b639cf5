"""The scripted camera of the title, the cutscenes and a level's introduction."""

from typing import NamedTuple

from fps.content.schema.presentation import CameraShot
from fps.core.geometry import UP, Vector, along, heading, with_z, xy
from fps.sim.world import World


class CameraPose(NamedTuple):
    eye: Vector
    subject: Vector
    dawn: float = 0.0  # how far the first act's light has replaced this one's


def pose_in_shot(world: World, shot: CameraShot, progress: float) -> CameraPose:
    """Return the camera's pose in a shot, where `progress` goes from 0 to 1."""
    anchor = _anchor(world, shot.on)
    yaw, distance, height, subject_height, dawn = (
        first + (last - first) * progress
        for first, last in (shot.yaw, shot.distance, shot.height, shot.look_at, shot.dawn)
    )
    eye = with_z(xy(anchor) - heading(yaw) * distance, anchor[2] + height)
    return CameraPose(eye, along(anchor, UP, subject_height), dawn)


def _anchor(world: World, name: str) -> Vector:
    """Return the position of a shot's subject, or the player's start if the level has none."""
    terrain = world.terrain
    if name == "monument" and terrain.monument:
        return terrain.monument
    if name == "spawner" and terrain.spawners:
        return terrain.spawners[0].pos
    at = [*(terrain.grid.centres("r") if name == "relic" else []), *terrain.grid.centres("@")][0]
    return with_z(at, terrain.space.ground_at(at))
