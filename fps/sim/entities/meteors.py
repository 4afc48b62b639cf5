"""Meteors: a mark on the ground, a slanting fall, and a burst that hurts every side alike."""

import math

from fps.core import exact
from fps.core.geometry import Vector, along, direction, lifted, plan, rows_of
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import TICK, ticks
from fps.sim.combat import damage, enemy_projectiles
from fps.sim.entities import allies
from fps.sim.state.actors import Meteor
from fps.sim.state.events import Damage, MeteorHit, MeteorWarning
from fps.sim.world import World

NAME = "meteor"
_RADIUS = 0.9  # of the rock itself
_EDGE = 0.5  # share of the damage at the edge of its burst
_OFF_SURFACE = 0.3


def position(meteor: Meteor, tick: float) -> Vector:
    return along(meteor.mark, meteor.velocity, (tick - meteor.lands_at) * TICK)


def update(world: World) -> None:
    state, interval = world.state, world.level.meteors
    if interval and state.tick >= state.meteor_at:
        if state.meteor_at:
            _call(world)
        wait = interval * state.streams.sky.uniform(0.5, 1.5)
        calm = 0 if state.meteor_at else world.tuning.rules.meteors.calm
        state.meteor_at = state.tick + ticks(calm + wait) + 1
    if not state.meteors:
        return
    for meteor in state.meteors:
        if state.tick < meteor.lands_at:
            _cross(world, meteor)
        else:
            _burst(world, meteor.mark)
    state.meteors = [meteor for meteor in state.meteors if state.tick < meteor.lands_at]


def _call(world: World) -> None:
    state, rules, stream = world.state, world.tuning.rules.meteors, world.state.streams.sky
    at = world.terrain.within(
        world.player.at + stream.direction() * rules.scatter * stream.random()
    )
    ray = direction(stream.uniform(0, 360), rules.slant - 90)
    fall = rules.speed * rules.warning
    start = along(lifted(at, world.terrain.clip.floor_at(at)), ray, -fall)
    met = world.terrain.surfaces.trace(start, along(start, ray, fall + 1))
    mark = along(start, ray, (met[0] * (fall + 1) if met else fall) - _OFF_SURFACE)
    velocity = along((0, 0, 0), ray, rules.speed)
    lands_at = state.tick + ticks(rules.warning)
    state.meteors.append(Meteor(mark=mark, velocity=velocity, lands_at=lands_at))
    world.emit(MeteorWarning(mark))


def _cross(world: World, meteor: Meteor) -> None:
    """On its way down it hurts the flyers and drones that it passes through."""
    enemies, amount = world.enemies, world.tuning.rules.meteors.damage
    pos = position(meteor, world.state.tick)
    if enemies.flyers and Contact.HARM in contacts(Layer.ENEMY, Layer.METEOR):
        over = rows_of(exact.lengths(enemies.at - plan(pos)) < enemies.bound + _RADIUS)
        rows = [
            row
            for row in over
            if enemies.flies[row]
            and math.dist(enemies.middle(row), pos) < enemies.bound[row] + _RADIUS
            and enemies.id[row] not in meteor.struck
        ]
        meteor.struck += [enemies.id.item(row) for row in rows]
        damage.attack(world, [damage.Hit(row, amount, pos) for row in rows], by=NAME)
    for ally in allies.flying(world):
        if math.dist(ally.pos, pos) < allies.RADIUS + _RADIUS:
            allies.harm(world, ally, amount)


def _burst(world: World, at: Vector) -> None:
    rules, surfaces = world.tuning.rules.meteors, world.terrain.surfaces
    world.emit(MeteorHit(at, rules.radius))

    def hurt(gap: float, point: Vector) -> int:
        reached = gap < rules.radius and surfaces.clear(at, point)
        return round(rules.damage * (1 - (1 - _EDGE) * gap / rules.radius)) * reached

    if Contact.HARM in contacts(Layer.ENEMY, Layer.METEOR):
        damage.attack(world, damage.splash(world, at, rules.damage, rules.radius, _EDGE), by=NAME)
    for ally in allies.flying(world) if Contact.HARM in contacts(Layer.ALLY, Layer.METEOR) else ():
        allies.harm(world, ally, hurt(math.dist(at, ally.pos), ally.pos))
    amount = hurt(enemy_projectiles.gap_to_player(world, at), world.eye)
    exposed = world.playing and not world.player.invulnerable
    if amount and exposed and Contact.DAMAGE in contacts(Layer.PLAYER, Layer.METEOR):
        world.emit(Damage(0, NAME, at, *damage.wound(world, amount)))
        damage.settle(world, NAME)
