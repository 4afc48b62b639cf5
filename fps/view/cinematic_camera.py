"""The scripted camera of the title, the cutscenes, a level's introduction and a win.

A shot is written for open ground. Where it would enter a solid or lose its subject, it is turned,
drawn in or lowered. The whole shot is changed alike, so that the camera still moves smoothly.
"""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from fps.content.schema.story import CameraShot
from fps.core.collision_layers import SOLID, Layer
from fps.core.geometry import (
    UP,
    Vector,
    along,
    direction_to,
    heading,
    move_toward,
    unit,
    with_z,
    xy,
)
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.sim.space.space import Space
from fps.sim.world import World

_SUBJECT_SHARE = 0.5  # of a room's height: the highest point at which a camera looks
_EYE_SHARE = 0.65  # likewise, the highest that it goes
_CLEARANCE = 0.3  # metres that a camera keeps from any surface
_AXES: tuple[Vector, ...] = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), UP)
_MOMENTS = [step / 32 for step in range(33)]  # of a shot, at which it is tested
_SIGHT_SHARE = 0.6  # of those moments, in which the subject must be in sight
_MODEL_RADIUS = 1.8  # metres round a monument or a spawner, in which its own model may be hit
_LOWEST = 1.0  # metres over the subject's floor, below which no camera is lowered
_FALLBACK_VIEW = 1.4  # likewise, the height of a camera that has no room to move
# Metres that the view pulls back after a win, and the heights over the monument's foot of its end
# and of its subject.
_VICTORY_DISTANCE, _VICTORY_HEIGHT, _CRYSTAL_HEIGHT = 11.5, 3.2, 4.8
_SHORT_OF_A_WALL = 0.8  # the share of the way to one that it goes
_BARE_FLOOR = "."
# The changes that are tried, each from the mildest.
_SCALES = 1.0, 0.75, 0.55, 0.4, 0.28, 0.18
_TURNS = 0.0, 40.0, -40.0, 90.0, -90.0, 135.0, -135.0, 180.0
_SWEEPS = 1.0, 0.3


class CameraPose(NamedTuple):
    eye: Vector
    subject: Vector
    dawn: float = 0.0  # how far the first act's light has replaced this one's


class _Framing(NamedTuple):
    """How a shot is changed to fit a level."""

    anchor: Vector
    turn: float = 0.0  # degrees added to its yaw
    sweep: float = 1.0  # the share of its turning that is kept
    scale: float = 1.0  # of its distance
    eye_scale: float = 1.0  # of its height
    subject_scale: float = 1.0  # of the height at which it looks
    still_eye: Vector | None = None  # where the camera stands, if no move fits


_framings: WeakKeyDictionary[Space, dict[CameraShot, _Framing]] = WeakKeyDictionary()


def pose_in_shot(world: World, shot: CameraShot, progress: float) -> CameraPose:
    """Return the camera's pose in a shot, where `progress` goes from 0 to 1."""
    framings = _framings.setdefault(world.space, {})
    if shot not in framings:
        framings[shot] = _fit(world, shot)
    return _pose(shot, framings[shot], progress)


def victory_pose(world: World, monument: Vector) -> CameraPose:
    """Return where the camera ends, when it pulls back from the player's eye after a win."""
    space, at, eye = world.space, world.player.at, world.eye
    roof = space.roof_over(at, eye[2])
    height = min(monument[2] + _VICTORY_HEIGHT, max((eye[2] + roof) / 2, eye[2]))
    far = with_z(at + unit(at - xy(monument)) * _VICTORY_DISTANCE, height)
    hit = space.trace(eye, far)
    distance = math.dist(eye, far) * (hit.fraction * _SHORT_OF_A_WALL if hit else 1)
    ends = (move_toward(eye, far, distance * share) for share in reversed(_MOMENTS))
    end = next((pos for pos in ends if is_in_the_open(space, pos)), eye)
    subject_height = min(_CRYSTAL_HEIGHT, (roof - monument[2]) * _SUBJECT_SHARE)
    return CameraPose(end, along(monument, UP, subject_height))


def is_in_the_open(space: Space, pos: Vector) -> bool:
    """Say whether a camera would be in no solid, and clear of every surface."""
    at, z = xy(pos), pos[2]
    if space.contains(at):
        floor, layers = space.floors.floor_of[space.floors.node_at(at, z)], space.layers_at(at, z)
        is_solid = bool(layers & SOLID & ~Layer.SEA)
    else:
        floor, is_solid = SEA_LEVEL, True
    # Only a cell with nothing in it, or a point with nothing over it, is surely not inside a model.
    if z < floor + _CLEARANCE or (is_solid and math.isfinite(space.ceiling_above(*pos))):
        return False
    return all(
        space.is_clear(along(pos, axis, -_CLEARANCE), along(pos, axis, _CLEARANCE))
        for axis in _AXES
    )


def _pose(shot: CameraShot, framing: _Framing, progress: float) -> CameraPose:
    yaw, distance, height, subject_height, dawn = (
        first + (last - first) * progress
        for first, last in (shot.yaw, shot.distance, shot.height, shot.look_at, shot.dawn)
    )
    anchor, middle = framing.anchor, sum(shot.yaw) / 2
    yaw = middle + (yaw - middle) * framing.sweep + framing.turn
    height = max(height * framing.eye_scale, min(height, _LOWEST))
    eye = with_z(xy(anchor) - heading(yaw) * distance * framing.scale, anchor[2] + height)
    subject = along(anchor, UP, subject_height * framing.subject_scale)
    return CameraPose(framing.still_eye or eye, subject, dawn)


def _fit(world: World, shot: CameraShot) -> _Framing:
    is_central = shot.over_map or shot.on == "middle"
    anchor, radius = _anchor(world, shot.on, _middle(world) if is_central else world.terrain.start)
    for framing in _framings_to_try(world.space, shot, anchor):
        if _is_usable(world.space, shot, framing, radius):
            return framing
    subject_scale = _FALLBACK_VIEW / max(*shot.look_at, _FALLBACK_VIEW)
    return _Framing(anchor, subject_scale=subject_scale, still_eye=_still_eye(world, anchor))


def _framings_to_try(space: Space, shot: CameraShot, anchor: Vector) -> Iterator[_Framing]:
    room = space.roof_over(xy(anchor), anchor[2]) - anchor[2]
    eye_scale = min(room * _EYE_SHARE / max(*shot.height, _LOWEST), 1)
    subject_scale = min(room * _SUBJECT_SHARE / max(*shot.look_at, _LOWEST), 1)
    for scale, sweep, turn in product(_SCALES, _SWEEPS, _TURNS):
        yield _Framing(anchor, turn, sweep, scale, min(eye_scale, scale), min(subject_scale, scale))


def _is_usable(space: Space, shot: CameraShot, framing: _Framing, radius: float) -> bool:
    poses = []
    for moment in _MOMENTS:
        poses.append(_pose(shot, framing, moment))
        eye = poses[-1].eye
        if not is_in_the_open(space, eye) or (shot.over_map and not space.contains(xy(eye))):
            return False
    if not all(space.is_clear(before.eye, after.eye) for before, after in pairwise(poses)):
        return False
    return sum(_sees_subject(space, pose, radius) for pose in poses) >= _SIGHT_SHARE * len(poses)


def _sees_subject(space: Space, pose: CameraPose, radius: float) -> bool:
    hit = space.trace(pose.eye, pose.subject)
    if hit is None:
        return True
    distance = math.dist(pose.eye, pose.subject)
    point = along(pose.eye, direction_to(pose.eye, pose.subject), hit.fraction * distance)
    return (
        abs(xy(point) - xy(pose.subject)) < radius
        and space.layers_at(xy(point), point[2]) & (Layer.WALL | Layer.DOOR) == 0
    )


def _still_eye(world: World, anchor: Vector) -> Vector:
    """Return a point beside the subject, or else the player's own eye."""
    for distance, turn in product((2.4, 2.0, 0.6), _TURNS):
        eye = with_z(xy(anchor) - heading(turn) * distance, anchor[2] + _FALLBACK_VIEW)
        if is_in_the_open(world.space, eye):
            return eye
    return world.eye


def _middle(world: World) -> Vector:
    """Return the first bare floor on the way from the middle of the map to the player's start."""
    layout, start = world.terrain.layout, world.terrain.start
    middle = world.space.size / 2
    for share in _MOMENTS:
        at = middle + (xy(start) - middle) * share
        pos = layout.on_floor((at.real, at.imag))
        head = along(pos, UP, _FALLBACK_VIEW)
        if layout.glyph[layout.span_at(head)] == _BARE_FLOOR and is_in_the_open(world.space, head):
            return pos
    return start


def _anchor(world: World, name: str, default: Vector) -> tuple[Vector, float]:
    """Return a shot's subject, or the default if the level has none, and its radius."""
    terrain = world.terrain
    if name == "monument" and terrain.monument:
        return terrain.monument, _MODEL_RADIUS
    if name == "spawner" and terrain.spawners:
        return terrain.spawners[0].pos, _MODEL_RADIUS
    if name == "relic":
        placed = (placed.at for placed in world.level.place if placed.kind == "relic")
        relics = [*terrain.layout.spots("r"), *map(terrain.layout.on_floor, placed)]
        return [*relics, default][0], 0.0
    if name == "enemy":
        present = (one for one in world.level.place if not one.waits)
        enemies = (one.at for one in present if one.kind in world.tuning.enemies)
        return next(map(terrain.layout.on_floor, enemies), default), 0.0
    return terrain.start if name == "start" else default, 0.0
