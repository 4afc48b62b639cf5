"""Chooses the weapon that the bot holds, and which of its two fires it uses."""

import math
from typing import NamedTuple

from fps.bot.fighting import aiming, kill_cost, situation
from fps.content.schema.bot import BotSkill, BotTactics
from fps.content.schema.weapons import Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.commands import SLOT_BUTTONS, Button
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_RELOAD_SHARE = 0.7  # between fights, a magazine that is no fuller than this is reloaded
_HELD_WEAPON_FACTOR = 0.75  # of a cost; it stops the bot from switching back and forth
_CHARGING_FACTOR = 0.4  # in its place, while a charge or a burst is under way


class FirePlan(NamedTuple):
    slot: int
    alt: bool = False
    zooms: bool = False
    can_hurt: bool = True  # if not, this is only the best that the bot has
    is_armoured: bool = False  # armour covers the target

    def attack(self, world: World) -> Weapon | None:
        """Return the attack of the weapon in hand, which for a tick may not be the planned one."""
        gun = world.player.gun
        return weapon_stats.spec(world.tuning, gun).fire_mode(self.alt) if gun else None


def usable_weapons(world: World) -> dict[int, Gun]:
    """Return the weapons that have the rounds for a shot, in the magazine or reserve, by slot."""
    return {
        slot: gun
        for slot, gun in enumerate(world.player.weapons, 1)
        if gun and gun.magazine + gun.reserve >= _rounds_a_shot(world, gun)
    }


def plan_fire(
    world: World, tactics: BotTactics, skill: BotSkill | None, row: int
) -> FirePlan | None:
    """Return the cheapest way to kill an enemy, if the bot has any rounds.

    With no skill, the plan is for first fires and auto-aim.
    """
    player, usable = world.player, usable_weapons(world)
    if not usable:
        return None
    aim_error = skill.aim_error if skill and skill.aim != "auto" else None
    is_armoured = aiming.is_covered(world, row)
    seen = situation.observe(world, row, tactics.short_range, aim_error, is_armoured)
    uses_second_fire = bool(skill and skill.second_fire)
    is_far = seen.distance > tactics.zoom_range
    best, lowest = (player.slot if player.slot in usable else min(usable), False, False), math.inf
    for slot, gun in usable.items():
        weapon = weapon_stats.spec(world.tuning, gun)
        for alt in (False, True) if weapon.alt and uses_second_fire else (False,):
            zooms = uses_second_fire and weapon.zoom > 1 and (alt if weapon.alt else is_far)
            cost = kill_cost.of(world.tuning, gun, alt, seen, zooms)
            if slot == player.slot:
                is_busy = (player.charge or player.burst_left) and alt == player.firing_alt
                cost *= _CHARGING_FACTOR if is_busy else _HELD_WEAPON_FACTOR
            if cost < lowest:
                best, lowest = (slot, alt, zooms), cost
    return FirePlan(*best, can_hurt=lowest < math.inf, is_armoured=is_armoured)


def draw_button(world: World, slot: int) -> int:
    return SLOT_BUTTONS[slot - 1] if slot != world.player.slot else 0


def reload_buttons(world: World) -> int:
    """Return the buttons that draw and reload the emptiest weapon, between fights."""
    usable = usable_weapons(world)
    if not usable or world.player.reloading:
        return 0
    slot = min(usable, key=lambda slot: _magazine_share(world, usable[slot]))
    if _magazine_share(world, usable[slot]) > _RELOAD_SHARE:
        return 0
    return Button.RELOAD | draw_button(world, slot)


def weapon_buttons(world: World, tactics: BotTactics, row: int | None) -> int:
    """Return the buttons to draw the best first fire for an enemy, or else to reload."""
    if row is None:
        return reload_buttons(world)
    plan = plan_fire(world, tactics, None, row)
    return draw_button(world, plan.slot) if plan else 0


def _rounds_a_shot(world: World, gun: Gun) -> int:
    return weapon_stats.shot_cost(world.tuning, gun, weapon_stats.spec(world.tuning, gun))


def _magazine_share(world: World, gun: Gun) -> float:
    """Return how full a magazine is. With no reserve to reload from, it counts as full."""
    return gun.magazine / weapon_stats.capacity(world.tuning, gun) if gun.reserve else 1.0
