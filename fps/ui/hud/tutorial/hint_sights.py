"""What the player is looking at, for the hints that teach an enemy, a machine or the trader."""

import math
from collections.abc import Container, Iterable

from fps.content.schema.enemies import Enemy
from fps.content.schema.machinery import Switch
from fps.core.geometry import UP, Vector, along, direction, direction_to
from fps.sim.entities.machinery import signals, switches
from fps.sim.player.items import shop
from fps.sim.player.weapons import view_cone
from fps.sim.world import World

_RANGE = 12.0  # metres within which a machine or the trader is worth a hint
_MIN_COSINE = math.cos(math.radians(40))  # of the angle between the view and a thing that is seen
_EYE_LEVEL = 1.2  # metres above a thing's floor at which it is looked for
_STALL_RADIUS = (
    1.5  # metres; the sight line to the trader ends this far short of the stall's centre
)
_ENEMIES_TRIED = 3  # of the nearest of a kind, so that a horde behind a wall costs few rays


def answer_for(kind: str, spec: Enemy, answers: Container[str]) -> str:
    """A kind with no answer of its own shares that of the enemy whose model it has."""
    return kind if kind in answers else spec.model


def sees_enemy(answer: str, answers: Container[str], world: World) -> bool:
    """Say whether an enemy with this answer is in sight."""
    enemies, player = world.enemies, world.player
    kinds = {
        number
        for number in set(enemies.kind.tolist())
        if answer_for(enemies.kinds[number], enemies.specs[number], answers) == answer
    }
    if not kinds:
        return False
    in_view = view_cone.rows_in_view(world, player, direction(player.yaw, player.pitch))
    rows = [row for row in in_view if enemies.kind.item(row) in kinds][:_ENEMIES_TRIED]
    return any(world.space.is_clear(world.eye, enemies.centre(row)) for row in rows)


def sees_lift(world: World) -> bool:
    """Only a lift that is down, and that rises when it is stepped on, counts."""
    lifts = zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    waiting = (site for site, lift in lifts if site.is_automatic_lift and lift.top == site.start)
    return _sees_any(world, (site.centre(site.start) for site in waiting))


def sees_pad(world: World) -> bool:
    pads = (pad for pad in world.terrain.wiring.of("pad") if signals.is_on(world, pad))
    return _sees_any(world, map(world.position_of, pads))


def sees_switch(world: World, is_shootable: bool) -> bool:
    ready = (
        switch
        for switch in world.terrain.wiring.of("switch")
        if isinstance(switch.spec, Switch)
        and switch.spec.shootable == is_shootable
        and switches.is_ready(world, switch)
    )
    return _sees_any(world, map(world.position_of, ready))


def can_buy(world: World, upgrades_only: bool) -> bool:
    """Say whether the trader is at hand, in a quiet moment, with something that can be bought."""
    player, items = world.player, world.tuning.items
    is_at_hand = shop.trader_in_reach(world, player) or _sees_any(
        world, world.terrain.traders, _STALL_RADIUS
    )
    if player.target or not is_at_hand:
        return False
    return any(
        not shop.buy_refusal(world, player, kind)
        for kind in world.state.stock
        if not upgrades_only or (kind in items and items[kind].upgrade)
    )


def _sees_any(world: World, places: Iterable[Vector], radius: float = 0.0) -> bool:
    player, eye = world.player, world.eye
    ahead = direction(player.yaw, player.pitch)
    for place in places:
        point = along(place, UP, _EYE_LEVEL)
        if not 0 < (distance := math.dist(point, eye)) <= _RANGE:
            continue
        ray = direction_to(eye, point)
        is_ahead = sum(a * b for a, b in zip(ray, ahead, strict=True)) >= _MIN_COSINE
        if is_ahead and world.space.is_clear(eye, along(eye, ray, max(distance - radius, 0))):
            return True
    return False
