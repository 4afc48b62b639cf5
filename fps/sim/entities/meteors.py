"""Meteors: a warning on the ground, a slanting fall, and a blast that hurts every side alike."""

import math

from fps.core import exact
from fps.core.geometry import Vector, along, direction, direction_to, true_rows, with_z, xy
from fps.core.units import TICK, ticks
from fps.sim.combat import damage, sources
from fps.sim.combat.delivery import explosions
from fps.sim.combat.hits import Hit
from fps.sim.entities import allies, boss_deaths
from fps.sim.state.entities import Meteor
from fps.sim.state.events import MeteorHit, MeteorWarning
from fps.sim.world import World

_RADIUS = 0.9  # of the rock itself
_BACK_OFF = 0.3  # metres short of a surface at which it explodes
_INTERVAL_RANGE = 0.5, 1.5  # times the level's interval


def position(meteor: Meteor, tick: float) -> Vector:
    return along(meteor.impact, meteor.velocity, (tick - meteor.lands_at) * TICK)


def update(world: World) -> None:
    state, interval = world.state, world.level.meteors
    if interval and state.tick >= state.meteor_at:
        is_level_start = not state.meteor_at
        if not (is_level_start or boss_deaths.is_calm(world)):
            _launch(world)
        wait = interval * state.streams.sky.uniform(*_INTERVAL_RANGE)
        calm = world.level.meteor_calm or world.tuning.rules.meteors.calm
        state.meteor_at = state.tick + ticks(calm * is_level_start + wait) + 1
    if not state.meteors:
        return
    for meteor in state.meteors:
        if world.terrain.movers:
            _meet_movers(world, meteor)
        if state.tick < meteor.lands_at:
            _hit_in_flight(world, meteor)
        else:
            _explode(world, meteor.impact)
    state.meteors = [meteor for meteor in state.meteors if state.tick < meteor.lands_at]


def _launch(world: World) -> None:
    """Aim at the ground near the player. Rock in the way moves the impact up the path."""
    state, space = world.state, world.space
    rules, stream = world.tuning.rules.meteors, state.streams.sky
    at = space.clamp_inside(world.player.at + stream.direction() * rules.scatter * stream.random())
    ray = direction(stream.uniform(0, 360), rules.slant - 90)
    length = rules.speed * rules.warning
    start = along(with_z(at, space.floor_below(at.real, at.imag, world.player.z)), ray, -length)
    traced = length + 1  # into the ground, so that the ray cannot stop just short of it
    surface = space.trace(start, along(start, ray, traced))
    impact = along(start, ray, (surface.fraction * traced if surface else length) - _BACK_OFF)
    velocity = along((0, 0, 0), ray, rules.speed)
    lands_at = state.tick + ticks(rules.warning)
    state.meteors.append(Meteor(impact=impact, velocity=velocity, lands_at=lands_at))
    world.emit(MeteorWarning(impact))


def _meet_movers(world: World, meteor: Meteor) -> None:
    """Its path was traced at its launch. A door that has shut since then ends it early."""
    tick = world.state.tick
    start, end = position(meteor, tick - 1), position(meteor, tick)
    if (surface := world.space.trace(start, end)) and surface.mover is not None:
        distance = math.dist(start, end) * surface.fraction - _BACK_OFF
        meteor.impact, meteor.lands_at = along(start, direction_to(start, end), distance), tick


def _hit_in_flight(world: World, meteor: Meteor) -> None:
    """Hurt the flyers and drones that a meteor passes through."""
    enemies, amount = world.enemies, world.tuning.rules.meteors.damage
    pos = position(meteor, world.state.tick)
    nearest = exact.min_length_bound(enemies.at - xy(pos)) if enemies.flyers else math.inf
    if nearest < enemies.max_bounding_radius + _RADIUS:
        reach = enemies.bounding_radius + _RADIUS
        rows = [
            row
            for row in true_rows(exact.lengths(enemies.at - xy(pos)) < reach)
            if enemies.flies[row]
            and math.dist(enemies.centre(row), pos) < reach[row]
            and enemies.id[row] not in meteor.hit_ids
            and not world.space.is_screened(pos, enemies.centre(row))
        ]
        meteor.hit_ids += [enemies.id.item(row) for row in rows]
        damage.deal(world, sources.METEOR, [Hit(row, amount, pos) for row in rows])
    for ally in allies.active(world):
        is_touching = math.dist(ally.pos, pos) < allies.RADIUS + _RADIUS
        if is_touching and not world.space.is_screened(pos, ally.pos):
            damage.deal(world, sources.METEOR, [Hit(ally, amount, pos)])


def _explode(world: World, at: Vector) -> None:
    rules = world.tuning.rules.meteors
    world.emit(MeteorHit(at, rules.radius))
    explosions.explode(world, sources.METEOR, rules.attack, at, rules.damage)
