"""The tutorial hints: when each is needed, and what shows that the player has learnt it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

import numpy as np

from fps.content.schema.weapons import Weapon
from fps.core.collision_layers import Layer
from fps.core.geometry import heading
from fps.core.units import CELL
from fps.sim.entities import allies
from fps.sim.player import dash, item_use, weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud import fire_mode, hint_sights
from fps.ui.hud.weapon_panel import is_perk_waiting
from fps.ui.wording import MOVE_ACTIONS, SLOT_ACTIONS, WING_ACTIONS

_MELEE_DISTANCE = 3  # metres
_EXPLORED_CELLS = 40  # stood on, before the map is worth a look
_Condition = Callable[[World], object]


class TutorialHint(NamedTuple):
    name: str  # a key of its section in the language files
    actions: tuple[str, ...]
    is_needed: _Condition
    learnt_by: type[events.Event] | None = None  # an event that shows that the player has learnt it
    is_learnt: _Condition = lambda _: False
    anywhere: bool = False  # otherwise it is shown only in a level with `hints`
    section: str = "hint"


def _is_obstacle_ahead(world: World) -> bool:
    player, space, movement = world.player, world.space, world.tuning.player.movement
    at = player.at + heading(player.yaw) * CELL * 1.5
    if not space.contains(at):
        return False
    rise = space.floor_below(at.real, at.imag, player.z + movement.jump_height) - player.z
    low_ledge = movement.step_height < rise <= movement.jump_height
    return low_ledge or bool(space.layers_at(at, player.z) & Layer.VOLCANIC)


def _is_magazine_low(world: World) -> bool:
    gun = world.player.gun
    return bool(gun and gun.reserve and gun.magazine < weapon_stats.capacity(world.tuning, gun) / 2)


def _has_potion(stat: str) -> _Condition:
    return lambda world: world.player.count(*item_use.potions_for(world, stat))


def _needs_healing(world: World) -> bool:
    hurt = world.player.health <= world.tuning.player.body.health / 2
    return hurt and bool(_has_potion("health")(world))


def _is_enemy_close(world: World) -> bool:
    enemies, player = world.enemies, world.player
    distances = np.hypot(np.abs(enemies.at - player.at), enemies.z - player.z)
    rows = np.flatnonzero(distances < _MELEE_DISTANCE).tolist()
    return any(world.space.is_clear(world.eye, enemies.centre(row)) for row in rows)


def _is_boss_signalling(power: str) -> _Condition:
    return lambda world: any(
        boss.power == power for _, _, boss in world.active_bosses("signal", "power")
    )


def _can_use_drone(world: World) -> bool:
    """A drone flies for a short time, so it is not suggested until there is a fight."""
    drones = (name for name, item in world.tuning.items.items() if item.ally)
    carried = (name for name in drones if world.player.count(name))
    return bool(world.player.target) and not all(allies.launch_refusal(world, n) for n in carried)


def _has_wing(world: World) -> bool:
    drones = (world.tuning.items[ally.kind].ally for ally in world.state.allies)
    return any(drone and drone.role == "wing" for drone in drones)


def _is_aiming(has_feature: Callable[[Weapon], object]) -> _Condition:
    """Return a condition: there is a target, and the held weapon has rounds and this feature."""

    def condition(world: World) -> object:
        gun = world.player.gun
        is_ready = gun and gun.magazine and world.player.target
        return gun and is_ready and has_feature(weapon_stats.spec(world.tuning, gun))

    return condition


def _second_fire_hint(name: str, is_charged: bool) -> TutorialHint:
    def applies(weapon: Weapon) -> bool:
        return bool(weapon.alt) and (weapon.fire_mode(alt=True).trigger == "charge") == is_charged

    def is_learnt(world: World) -> object:
        gun, has_fired = world.player.gun, fire_mode.is_alt(world) and not world.player.charge
        return gun and has_fired and applies(weapon_stats.spec(world.tuning, gun))

    return TutorialHint(name, ("alt_fire",), _is_aiming(applies), None, is_learnt, anywhere=True)


def _has_fired_charge(world: World) -> bool:
    player, gun = world.player, world.player.gun
    is_charged = gun and weapon_stats.spec(world.tuning, gun).trigger == "charge"
    return bool(gun and is_charged and gun.cooldown > 0 and not player.firing_alt)


def _is_hunted(world: World) -> bool:
    hunters = world.enemies.alert & ~world.enemies.still
    return bool(dash.charges(world, world.player) and hunters.any())


def _is_target_armoured(world: World) -> bool:
    row = world.enemies.find(world.player.target)
    return row is not None and fire_mode.find_obstacle(world, row) == "armoured"


def _has_explored(world: World) -> bool:
    """The map is taught where it helps, in a quiet moment."""
    is_worth_it = world.level.hints or world.terrain.layout.is_stacked
    is_quiet = not world.player.target
    return is_worth_it and is_quiet and len(world.state.trail) >= _EXPLORED_CELLS


def _is_riding(world: World) -> bool:
    lifts = zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    return any(
        site.is_automatic_lift and lift.top > site.start and lift.top == world.player.z
        for site, lift in lifts
    )


def _has_worked_switch(is_shootable: bool, world: World) -> bool:
    return any(
        world.level.switch[switch.number].shootable == is_shootable
        for switch in world.terrain.wiring.of("switch")
        if switch.id in world.state.machinery.fired
    )


def _switch_hint(name: str, action: str, is_shootable: bool) -> TutorialHint:
    is_needed = partial(hint_sights.sees_switch, is_shootable=is_shootable)
    is_learnt = partial(_has_worked_switch, is_shootable)
    return TutorialHint(name, (action,), is_needed, is_learnt=is_learnt, anywhere=True)


def _speed(world: World) -> float:
    """Return the player's speed as a fraction of the walking speed."""
    return abs(complex(*world.player.velocity)) / (world.tuning.player.movement.walk_speed or 1)


def list_hints(enemy_kinds: Collection[str]) -> list[TutorialHint]:
    """Return the hints, the most urgent first, with the answer to each of these kinds of enemy."""
    answers = (
        TutorialHint(
            kind,
            (),
            partial(hint_sights.sees_enemy, kind, enemy_kinds),
            anywhere=True,
            section="answer",
        )
        for kind in enemy_kinds
    )
    return [*_URGENT, *answers, *_OTHERS]


_URGENT = (
    TutorialHint("noclip", ("jump", "dash"), lambda world: world.player.noclip, anywhere=True),
    TutorialHint("charge", (), _is_boss_signalling("charge"), events.BossStunned, anywhere=True),
    TutorialHint("beam", (), _is_boss_signalling("beam"), events.BossStunned, anywhere=True),
    TutorialHint(
        "quake", ("jump",), _is_boss_signalling("quake"), events.BossStunned, anywhere=True
    ),
    TutorialHint("heal", ("heal",), _needs_healing, events.ItemUsed, anywhere=True),
    TutorialHint("fire", ("fire",), lambda world: world.player.target, events.Shot),
    TutorialHint(
        "hold_fire",
        ("fire",),
        _is_aiming(lambda weapon: weapon.trigger == "charge"),
        is_learnt=_has_fired_charge,
        anywhere=True,
    ),
    TutorialHint("armour", ("dash",), _is_target_armoured, anywhere=True),
)
_OTHERS = (
    TutorialHint("melee", ("melee",), _is_enemy_close, events.Swing),
    TutorialHint("move", MOVE_ACTIONS, lambda _: True, is_learnt=lambda world: _speed(world) > 0.9),
    TutorialHint("jump", ("jump",), _is_obstacle_ahead, events.Jumped),
    _switch_hint("switch", "interact", is_shootable=False),
    _switch_hint("target", "fire", is_shootable=True),
    TutorialHint("lift", (), hint_sights.sees_lift, is_learnt=_is_riding, anywhere=True),
    TutorialHint(
        "pad", (), hint_sights.sees_pad, None, lambda world: world.player.is_thrown, anywhere=True
    ),
    TutorialHint("reload", ("reload",), _is_magazine_low, events.Reloaded),
    TutorialHint("core", (), lambda world: world.player.target and world.state.kills),
    TutorialHint("dash", ("dash",), _is_hunted, events.Dashed, anywhere=True),
    _second_fire_hint("alt_charge", is_charged=True),
    _second_fire_hint("alt_fire", is_charged=False),
    TutorialHint(
        "zoom",
        ("alt_fire",),
        _is_aiming(lambda weapon: weapon.zoom > 1 and not weapon.alt),
        is_learnt=lambda world: world.player.zooming and not fire_mode.is_alt(world),
        anywhere=True,
    ),
    TutorialHint("perk", ("inventory",), is_perk_waiting, events.PerkChosen, anywhere=True),
    TutorialHint(
        "upgrade",
        ("interact",),
        partial(hint_sights.can_buy, upgrades_only=True),
        is_learnt=lambda world: world.player.upgrades,
        anywhere=True,
    ),
    TutorialHint(
        "trader",
        ("interact",),
        partial(hint_sights.can_buy, upgrades_only=False),
        events.Bought,
        anywhere=True,
    ),
    TutorialHint("weapons", SLOT_ACTIONS, lambda world: len(world.player.guns()) > 1),
    TutorialHint(
        "sprint",
        ("sprint",),
        lambda world: _speed(world) > 0.9,
        is_learnt=lambda world: _speed(world) > 1.2,
    ),
    TutorialHint(
        "shield", ("shield",), _has_potion("shield"), is_learnt=lambda world: world.player.shield
    ),
    TutorialHint(
        "inventory", ("inventory",), lambda world: any(world.player.inventory), events.Moved
    ),
    TutorialHint("save", ("quicksave",), lambda world: world.player.relics),
    TutorialHint(
        "cannons",
        ("cannons",),
        lambda world: world.terrain.cannons and world.enemies.flyers and world.player.target,
        is_learnt=lambda world: world.state.cannons_ready_at,
        anywhere=True,
    ),
    TutorialHint("map", ("map",), _has_explored, anywhere=True),
    TutorialHint("wing", WING_ACTIONS, _has_wing, anywhere=True),
    TutorialHint("drone", ("inventory",), _can_use_drone, events.AllyLaunched, anywhere=True),
)
