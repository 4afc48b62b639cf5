"""The tutorial hints: when each is needed, and what shows that the player has learnt it."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from fps.content.schema.weapons import Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.aiming import fire_mode
from fps.ui.hud.panels.weapon_panel import is_perk_waiting
from fps.ui.hud.tutorial import hint_conditions as conditions
from fps.ui.hud.tutorial import hint_sights
from fps.ui.wording import MOVE_ACTIONS, SLOT_ACTIONS, WING_ACTIONS


class TutorialHint(NamedTuple):
    name: str  # a key of its section in the language files
    actions: tuple[str, ...]
    is_needed: conditions.Condition
    learnt_by: type[events.Event] | None = None  # an event that shows that the player has learnt it
    is_learnt: conditions.Condition = lambda _: False
    anywhere: bool = False  # otherwise it is shown only in a level with `hints`
    section: str = "hint"


def _second_fire_hint(name: str, is_charged: bool) -> TutorialHint:
    def applies(weapon: Weapon) -> bool:
        return bool(weapon.alt) and (weapon.fire_mode(alt=True).trigger == "charge") == is_charged

    def is_learnt(world: World) -> object:
        gun, has_fired = world.player.gun, fire_mode.is_alt(world) and not world.player.charge
        return gun and has_fired and applies(weapon_stats.spec(world.tuning, gun))

    return TutorialHint(
        name, ("alt_fire",), conditions.is_aiming(applies), None, is_learnt, anywhere=True
    )


def _switch_hint(name: str, action: str, is_shootable: bool) -> TutorialHint:
    is_needed = partial(hint_sights.sees_switch, is_shootable=is_shootable)
    is_learnt = partial(conditions.has_worked_switch, is_shootable)
    return TutorialHint(name, (action,), is_needed, is_learnt=is_learnt, anywhere=True)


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
    TutorialHint(
        "charge", (), conditions.is_boss_signalling("charge"), events.BossStunned, anywhere=True
    ),
    TutorialHint(
        "beam", (), conditions.is_boss_signalling("beam"), events.BossStunned, anywhere=True
    ),
    TutorialHint(
        "quake",
        ("jump",),
        conditions.is_boss_signalling("quake"),
        events.BossStunned,
        anywhere=True,
    ),
    TutorialHint("heal", ("heal",), conditions.needs_healing, events.ItemUsed, anywhere=True),
    TutorialHint("fire", ("fire",), lambda world: world.player.target, events.Shot),
    TutorialHint(
        "hold_fire",
        ("fire",),
        conditions.is_aiming(lambda weapon: weapon.trigger == "charge"),
        is_learnt=conditions.has_fired_charge,
        anywhere=True,
    ),
    TutorialHint("armour", ("dash",), conditions.is_target_armoured, anywhere=True),
)
_OTHERS = (
    TutorialHint("melee", ("melee",), conditions.is_enemy_close, events.Swing),
    TutorialHint(
        "move", MOVE_ACTIONS, lambda _: True, is_learnt=lambda world: conditions.pace(world) > 0.9
    ),
    TutorialHint("jump", ("jump",), conditions.is_obstacle_ahead, events.Jumped),
    _switch_hint("switch", "interact", is_shootable=False),
    _switch_hint("target", "fire", is_shootable=True),
    TutorialHint("lift", (), hint_sights.sees_lift, is_learnt=conditions.is_riding, anywhere=True),
    TutorialHint(
        "pad", (), hint_sights.sees_pad, None, lambda world: world.player.is_thrown, anywhere=True
    ),
    TutorialHint("reload", ("reload",), conditions.is_magazine_low, events.Reloaded),
    TutorialHint("core", (), lambda world: world.player.target and world.state.kills),
    TutorialHint("dash", ("dash",), conditions.is_hunted, events.Dashed, anywhere=True),
    _second_fire_hint("alt_charge", is_charged=True),
    _second_fire_hint("alt_fire", is_charged=False),
    TutorialHint(
        "zoom",
        ("alt_fire",),
        conditions.is_aiming(lambda weapon: weapon.zoom > 1 and not weapon.alt),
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
        lambda world: conditions.pace(world) > 0.9,
        is_learnt=lambda world: conditions.pace(world) > 1.2,
    ),
    TutorialHint(
        "shield",
        ("shield",),
        conditions.has_potion("shield"),
        is_learnt=lambda world: world.player.shield,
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
    TutorialHint("map", ("map",), conditions.has_explored, anywhere=True),
    TutorialHint("wing", WING_ACTIONS, conditions.has_wing, anywhere=True),
    TutorialHint(
        "drone", ("inventory",), conditions.can_use_drone, events.AllyLaunched, anywhere=True
    ),
)
