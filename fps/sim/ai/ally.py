"""What drones do: follow the player, shoot, fly into an enemy, or go where they are steered."""

import math

import numpy as np

from fps.content.schema.abilities import Drone
from fps.core import exact
from fps.core.geometry import UP, Vector, along, dots, heading, lifted, plan, toward, unit, yaw_of
from fps.core.units import TICK, ticks
from fps.sim.combat import damage
from fps.sim.entities import allies
from fps.sim.state.actors import Ally
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import AllyLaunched, AllyShot, Explosion
from fps.sim.world import World

_LOOK_TICKS, _TRIED = 10, 6
_ESCORT = (4.2 + 3.9j, 4.2 - 3.9j, 2.6 + 3.6j, 2.6 - 3.6j)  # ahead of the player, and to the left
_SKIM = 0.25  # metres that it keeps above rock
_ABOVE_EYE, _STEERED_HEIGHT = 1.3, 2.4
_STEERING = Button.WING_FORWARD | Button.WING_BACK | Button.WING_LEFT | Button.WING_RIGHT


def update(world: World, command: Command) -> None:
    for index, ally in enumerate(world.state.allies):
        spec, tick = allies.spec(world, ally.kind), world.state.tick
        if not ally.health:
            if tick >= ally.ready_at:
                ally.health, ally.pos, ally.steered_until = (
                    spec.health,
                    along(world.eye, UP, 0.6),
                    0,
                )
                world.emit(AllyLaunched(ally.kind))
        elif ally.ends_at and tick >= ally.ends_at:
            allies.lose(world, ally, destroyed=False)
        elif spec.role == "wing":
            _wing(world, ally, spec, index, command)
        else:
            _escort(world, ally, spec, index)


def _escort(world: World, ally: Ally, spec: Drone, index: int) -> None:
    if not world.state.tick % _LOOK_TICKS:
        ally.target = _choose(world, ally, spec, 180)
    row = world.enemies.find(ally.target)
    if row is None or spec.role == "gunner":
        _follow(world, ally, spec, index)
    if row is None:
        return
    mark = world.enemies.middle(row)
    ally.yaw = yaw_of(plan(mark) - plan(ally.pos))
    if spec.role == "gunner":
        _shoot(world, ally, spec, row)
    elif math.dist(ally.pos, mark) > world.enemies.radius[row] + allies.RADIUS:
        _move(world, ally, mark, spec.speed)
    else:
        world.emit(Explosion(ally.kind, ally.pos, spec.splash_radius))
        allies.lose(world, ally, destroyed=False)
        round_it = damage.splash(world, ally.pos, spec.damage, spec.splash_radius)
        hits = [damage.Hit(row, spec.damage, mark), *(hit for hit in round_it if hit.row != row)]
        damage.attack(world, [hit._replace(auto_aimed=True) for hit in hits], by=ally.kind)


def _wing(world: World, ally: Ally, spec: Drone, index: int, command: Command) -> None:
    """Its keys go by the player's view, since that is all that the second person sees."""
    rules, tick, held, player = (
        world.tuning.rules.allies,
        world.state.tick,
        command.held,
        world.player,
    )
    if held & _STEERING or (held & Button.WING_FIRE and tick < ally.steered_until):
        ally.steered_until = tick + ticks(rules.wing_patience)
    if tick < ally.steered_until:
        ahead = bool(held & Button.WING_FORWARD) - bool(held & Button.WING_BACK)
        left = bool(held & Button.WING_LEFT) - bool(held & Button.WING_RIGHT)
        at = plan(ally.pos) + exact.multiply(unit(complex(ahead, left)), heading(player.yaw))
        at = player.at + unit(at - player.at) * min(exact.length(at - player.at), rules.leash)
        at = world.terrain.within(at)
        _move(world, ally, lifted(at, world.eye[2] + _STEERED_HEIGHT), spec.speed)
    else:
        _follow(world, ally, spec, index)
    ally.yaw = player.yaw
    if held & Button.WING_FIRE and tick >= ally.ready_at:
        _shoot(world, ally, spec, world.enemies.find(_choose(world, ally, spec, rules.wing_arc)))


def _follow(world: World, ally: Ally, spec: Drone, index: int) -> None:
    """It keeps to the edge of the view. One that rock has cut off comes back over the player."""
    eye, surfaces = world.eye, world.terrain.surfaces
    offset = exact.multiply(_ESCORT[index % len(_ESCORT)], heading(world.player.yaw))
    goal = along(eye, lifted(offset, _ABOVE_EYE + index // len(_ESCORT)), 1)
    goal = lifted(world.terrain.within(plan(goal), allies.RADIUS), goal[2])
    if blocked := surfaces.trace(eye, goal):
        goal = toward(eye, goal, max(blocked[0] * math.dist(eye, goal) - 2 * allies.RADIUS, 0))
        goal = (*goal[:2], eye[2] + _ABOVE_EYE)
    ally.yaw = world.player.yaw
    gap = math.dist(ally.pos, goal)
    if not _move(world, ally, goal, min(spec.speed * 1.5, 5 * gap)) and gap > 4:
        ally.pos = along(eye, UP, _ABOVE_EYE)


def _move(world: World, ally: Ally, goal: Vector, speed: float) -> bool:
    """Fly for a tick unless rock is in the way, and say whether it could."""
    surfaces, feeler = world.terrain.surfaces, toward(ally.pos, goal, speed * TICK + allies.RADIUS)
    if free := surfaces.clear(ally.pos, feeler):
        ally.pos = toward(ally.pos, goal, speed * TICK)
        # Level with a ledge, the feeler would slip along its top and into the rock behind.
        below = surfaces.trace(ally.pos, along(ally.pos, UP, -_SKIM))
        if below and surfaces.clear(along(ally.pos, UP, 0.01), along(ally.pos, UP, 2 * _SKIM)):
            ally.pos = along(ally.pos, UP, _SKIM * (1 - below[0]))
    return free


def _choose(world: World, ally: Ally, spec: Drone, arc: float) -> int | None:
    """Return the id of the nearest enemy in range, in sight, and within degrees of its nose."""
    enemies = world.enemies
    offset = enemies.at - plan(ally.pos)
    distance = exact.lengths(offset)
    near = distance <= spec.range
    if arc < 180:
        near &= dots(offset, heading(ally.yaw)) >= distance * exact.cos(arc)
    rows = np.flatnonzero(near)
    for row in rows[distance[rows].argsort(kind="stable")][:_TRIED].tolist():
        if damage.open_to_harm(world, row) and world.terrain.surfaces.clear(
            ally.pos, enemies.middle(row)
        ):
            return int(enemies.id[row])
    return None


def _shoot(world: World, ally: Ally, spec: Drone, row: int | None) -> None:
    if world.state.tick < ally.ready_at:
        return
    ally.ready_at = world.state.tick + ticks(spec.interval)
    ahead = along(ally.pos, lifted(heading(ally.yaw), 0), spec.range)
    mark = ahead if row is None else world.enemies.middle(row)
    blocked = world.terrain.surfaces.trace(ally.pos, mark)
    end = toward(ally.pos, mark, math.dist(ally.pos, mark) * (blocked[0] if blocked else 1))
    world.emit(AllyShot(ally.kind, ally.pos, end))
    if row is not None and not blocked:
        damage.attack(world, [damage.Hit(row, spec.damage, end, auto_aimed=True)], by=ally.kind)
