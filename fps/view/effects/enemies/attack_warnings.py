"""Warnings of enemies' attacks. They follow from the state alone, so they outlast a load."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

import numpy as np

from fps.content.schema.enemies import Enemy
from fps.core.geometry import UP, Vector, along, clamp, direction_to, unit, with_z, xy
from fps.core.units import ticks
from fps.sim.world import World
from fps.view.actors.enemies import EnemyRenderer
from fps.view.camera import PlayerCamera
from fps.view.effects.enemies.status_effects import legible_scale
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle, stepping, unpack
from fps.view.render.textures.sprite_atlas import SpriteImage

_DANGER = SpriteStyle(
    SpriteImage.DISC,
    (0.85, 0.2, 0.02),
    opacity=0.4,
    size=(1.0, 1.0),
    life=NO_FADE,
    kind=SpriteKind.DECAL,
)
_POST = SpriteStyle(
    SpriteImage.BEAM,
    (1.3, 0.36, 0.04),
    opacity=0.6,
    size=(0.05, 0.05),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_BARB = replace(
    _POST, image=SpriteImage.LINE, colour=(1.2, 0.26, 0.01), opacity=0.9, size=(0.07, 0.07)
)
_CHARGE_RING = SpriteStyle(SpriteImage.RING, (1.3, 0.5, 0.08), size=(1.0, 1.0), life=NO_FADE)
_CHARGE_STAR = SpriteStyle(SpriteImage.STAR, (1.6, 0.8, 0.2), size=(1.0, 1.0), life=NO_FADE)
_POSTS = np.exp(1j * np.arange(28) * math.tau / 28)
_FIRST_POST_HEIGHT, _POST_GROWTH = 0.6, 0.8  # metres
_ARROW_SPREAD = np.linspace(-1, 1, 9).tolist()
_LANE_STOPS = np.linspace(0.2, 1, 7).tolist()  # fractions of a leap at which an arrowhead lies
_MAX_SHELL_MARKS = 32
_MAX_WIND_UPS = 24
_LIFT, _ARROW_LIFT = 0.07, 0.15  # metres above the floor
_BARB_TURNS = np.exp(1j * np.radians([135, -135])).tolist()


def danger_circle(world: World, centre: Vector, radius: float, progress: float) -> list[gpu.Array]:
    """A blast's edge, and a disc that reaches it as the time runs out.

    Posts rise round the edge, since a flat mark cannot be seen from far off or on uneven ground.
    """
    space = world.space
    floor = space.floor_below(*centre) if space.contains(xy(centre)) else centre[2]
    level = floor if abs(centre[2] - floor) < radius else centre[2]
    middle, shares = with_z(xy(centre), level + _LIFT), (1, max(progress, 0.05))
    discs = unpack(_DANGER.pack(middle, UP, size=radius * share) for share in shares)
    edge = xy(centre) + _POSTS * radius
    feet = np.empty((len(edge), 3))
    feet[:, 0], feet[:, 1] = edge.real, edge.imag
    x, y = np.minimum(np.maximum(feet[:, :2], 0), (space.size.real, space.size.imag)).T
    ground = space.floors_below(x + 1j * y, level)
    feet[:, 2] = np.where(np.abs(ground - level) < radius, ground, level)
    height = _FIRST_POST_HEIGHT + _POST_GROWTH * clamp(progress, 0, 1)
    return [discs, _POST.steady_rows(feet, 1.0, 0.0, (0, 0, height))]


def shell_marks(world: World) -> list[gpu.Array]:
    """Mark where each lobbed shell will land. Of very many, those nearest the player are marked."""
    marked = [(shell.mark, shell) for shell in world.state.bolts if shell.mark]
    marked.sort(key=lambda pair: math.dist(pair[0], world.player.pos))
    now, sprites = world.state.tick, []
    for mark, shell in marked[:_MAX_SHELL_MARKS]:
        shot = world.tuning.enemies[shell.source.kind].shot
        if shot and now < shell.lands_at:  # one that bounces flies on after it lands
            progress = (now - shell.born_at) / max(shell.lands_at - shell.born_at, 1)
            radius = max(shot.splash_radius, shot.radius)
            sprites += danger_circle(world, mark, radius, progress)
    return sprites


def wind_ups(world: World, renderer: EnemyRenderer, camera: PlayerCamera) -> list[gpu.Array]:
    """Warn of each shot, leap and heavy blow, whatever clips the model has."""
    enemies, drawn = world.enemies, renderer.drawn
    sprites: list[gpu.Array] = []
    for index in drawn.windup_progress.nonzero()[0][:_MAX_WIND_UPS].tolist():
        row, progress = int(drawn.rows[index]), float(drawn.windup_progress[index])
        spec, first = enemies.spec(row), len(sprites)
        # A melee wind-up also sets `strike_until`, and a ranged one does not.
        if spec.shot and enemies.strike_until[row] < enemies.strike_from[row]:
            muzzle = renderer.body_point(row, spec.shot.muzzle or spec.weak_point.at)
            size = 3 * spec.shot.radius * legible_scale(drawn.distances.item(index))
            muzzle = along(muzzle, direction_to(muzzle, camera.pos), spec.weak_point.radii[1] + 0.2)
            sprites += _gathering_shot(muzzle, min(size, spec.height), progress, spec.shot.colour)
        elif not (spec.self_destructs or spec.flight):
            feet = renderer.feet(row)
            gap = abs(world.player.at - xy(feet)) - world.tuning.player.body.radius
            if spec.leap_speed and gap > spec.radius + spec.reach:
                sprites.append(_leap_lane(world, spec, feet, progress))
            elif spec.knockback:
                sprites.append(_shove(spec, feet, enemies.facing.item(row), progress))
        sprites[first:] = (stepping(rows, drawn.steps[index]) for rows in sprites[first:])
    return sprites


def self_destructions(world: World, renderer: EnemyRenderer) -> list[gpu.Array]:
    """Mark the blast of each enemy that is about to blow itself up, in view or not."""
    enemies, tick = world.enemies, world.state.tick
    sprites: list[gpu.Array] = []
    for row in (enemies.strike_until >= max(tick, 1)).nonzero()[0].tolist():
        spec = enemies.spec(row)
        if spec.self_destructs and spec.death_blast:
            left = (enemies.strike_from.item(row) - tick) / max(ticks(spec.windup), 1)
            feet, radius = renderer.feet(row), spec.death_blast.radius
            circle = danger_circle(world, feet, radius, 1 - left)
            sprites += (stepping(rows, renderer.step(row)) for rows in circle)
    return sprites


def _gathering_shot(muzzle: Vector, size: float, progress: float, colour: str) -> list[gpu.Array]:
    """A ring closes on the muzzle, and meets a growing glint just as the shot leaves."""
    ring, star = _charge_styles(colour)
    return [
        ring.rows(muzzle, scale=size * (1.5 - 1.2 * progress)),
        star.rows(muzzle, scale=size * (0.2 + 1.1 * progress**2)),
    ]


@cache
def _charge_styles(colour: str) -> tuple[SpriteStyle, SpriteStyle]:
    if not colour:
        return _CHARGE_RING, _CHARGE_STAR
    channels = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8) + 1.0
    red, green, blue = (1.3 * channels / channels.max()).tolist()
    light = red, green, blue
    return replace(_CHARGE_RING, colour=light), replace(_CHARGE_STAR, colour=light)


def _shove(spec: Enemy, feet: Vector, facing: complex, progress: float) -> gpu.Array:
    """Arrowheads spread over the floor, as wide and as far as a blow that throws will reach."""
    arc, reach = math.radians(min(spec.attack_arc, 160)), spec.reach * min(2 * progress, 1)
    headings = [unit(facing) * cmath.rect(1, share * arc) for share in _ARROW_SPREAD]
    return _arrowheads(
        (with_z(xy(feet) + heading * (spec.radius + reach), feet[2]), heading * 0.4 * spec.radius)
        for heading in headings
    )


def _leap_lane(world: World, spec: Enemy, feet: Vector, progress: float) -> gpu.Array:
    """Arrowheads run over the floor toward the player, as far as a leap will carry."""
    to_player = world.player.at - xy(feet)
    heading = to_player / abs(to_player)
    length = min(spec.leap_speed * spec.leap_time + spec.radius, abs(to_player))
    stops = _LANE_STOPS[: math.ceil(len(_LANE_STOPS) * min(2 * progress, 1))]
    lane = with_z(heading * length, world.space.floor_below(*world.player.pos) - feet[2])
    return _arrowheads((along(feet, lane, stop), heading * spec.radius) for stop in stops)


def _arrowheads(arrows: Iterable[tuple[Vector, complex]]) -> gpu.Array:
    """Each has a tip on the floor, and two barbs that are as long as its heading."""
    return unpack(
        _BARB.pack((x, y, z + _ARROW_LIFT), with_z(heading * turn, 0))
        for (x, y, z), heading in arrows
        for turn in _BARB_TURNS
    )
