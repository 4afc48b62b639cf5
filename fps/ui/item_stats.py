"""The descriptions and statistics of weapons and items, for tooltips, the shop and inspection."""

from typing import NamedTuple

from msgspec.structs import replace

from fps.content.schema.tuning import Item
from fps.content.schema.weapons import Weapon
from fps.sim.player import weapon_stats
from fps.sim.state.game_state import Gun, ItemStack
from fps.sim.world import World
from fps.ui.wording import WING_ACTIONS, Wording

_MAX_GUNS = 6  # whose ammunition a comparison lists


class ItemStat(NamedTuple):
    label: str
    text: str
    score: float  # more is better


class ItemComparison(NamedTuple):
    headings: tuple[str, str]
    own: list[ItemStat]
    other: list[ItemStat]


def damage_rates(spec: Weapon) -> tuple[float, float]:
    """Return damage per second within a magazine, and across reloads, if every pellet lands."""
    shot_damage, interval = spec.damage * spec.pellets, spec.fire_interval
    # A reload begins with the last shot, and runs alongside the wait that follows it.
    cycle = (spec.magazine - 1) * interval + max(spec.reload_time, interval)
    return shot_damage / interval, shot_damage * spec.magazine / cycle


def describe_item(world: World, wording: Wording, kind: str) -> str:
    tr, item = wording.text, world.tuning.items.get(kind)
    if item is None:
        spec = world.tuning.weapons[kind]
        if spec.projectile_speed:
            return tr("about.lobbed", metres=wording.format_number(spec.splash_radius))
        if spec.pellets > 1:
            return tr("about.pellets", count=spec.pellets)
        return tr("about.bullet")
    if drone := item.ally:
        return tr(
            f"about.{drone.role}",
            seconds=wording.format_number(drone.lifetime),
            damage=drone.damage,
            steer=wording.action_keys(*WING_ACTIONS),
            fire=wording.action_keys("wing_fire"),
        )
    effects = {
        "health": item.health,
        "shield": item.shield,
        "ammunition": item.ammunition,
        "magazine": round((item.magazine_factor - 1) * 100),
        "spread": round((1 - item.spread_factor) * 100),
    }
    lines = [tr(f"about.{name}", amount=amount) for name, amount in effects.items() if amount]
    return " ".join([*lines, tr("about.kit")] if item.is_kit else lines)


def list_gun_stats(world: World, wording: Wording, gun: Gun) -> list[ItemStat]:
    tuning, number = world.tuning, wording.format_number
    spec = tuning.weapons[gun.id]
    damage = weapon_stats.damage(tuning, gun)
    pellets = f" x {spec.pellets}" if spec.pellets > 1 else ""
    spread = spec.spread * weapon_stats.spread_factor(tuning, gun)
    rounds = weapon_stats.capacity(tuning, gun)
    level = weapon_stats.level(tuning, gun)
    rows = {
        "damage": (number(damage) + pellets, damage * spec.pellets),
        "rate": (number(1 / spec.fire_interval), 1 / spec.fire_interval),
        "magazine": (str(rounds), rounds),
        "reload": (f"{number(spec.reload_time)} s", -spec.reload_time),
        "spread": (f"{number(spread)}°", -spread),
        "level": (str(level), level),
    }
    return [ItemStat(wording.text(f"figure.{name}"), *row) for name, row in rows.items()]


def compare(world: World, wording: Wording, stack: ItemStack) -> ItemComparison:
    """Compare a weapon with another that is carried. For an item, compare after use with now."""
    if stack.gun:
        return _compare_gun(world, wording, stack.gun)
    item = world.tuning.items[stack.id]
    if item.is_kit:
        return _compare_kit(world, wording, stack.id)
    return _compare_consumable(world, wording, item)


def _compare_gun(world: World, wording: Wording, gun: Gun) -> ItemComparison:
    carried = (world.player.gun, *world.player.guns())
    other = next((other for other in carried if other and other is not gun), None)
    headings = wording.text("figure.this"), wording.name_of(world, other.id) if other else ""
    other_stats = list_gun_stats(world, wording, other) if other else []
    return ItemComparison(headings, list_gun_stats(world, wording, gun), other_stats)


def _compare_kit(world: World, wording: Wording, kit: str) -> ItemComparison:
    gun = world.player.gun
    if gun is None:
        return ItemComparison(("", ""), [], [])
    fitted = replace(gun, kits=list({*gun.kits, kit}))
    headings = wording.text("figure.fitted"), wording.name_of(world, gun.id)
    return ItemComparison(
        headings, list_gun_stats(world, wording, fitted), list_gun_stats(world, wording, gun)
    )


def _compare_consumable(world: World, wording: Wording, item: Item) -> ItemComparison:
    player, body, tr = world.player, world.tuning.player.body, wording.text
    changes = [
        (tr("figure.health"), player.health, item.health, body.health),
        (tr("figure.shield"), player.shield, item.shield, body.shield_max),
    ]
    for gun in player.guns()[:_MAX_GUNS]:
        spec = world.tuning.weapons[gun.id]
        gain = spec.ammo_pack * item.ammunition
        changes.append((wording.name_of(world, gun.id), gun.reserve, gain, spec.reserve_max))
    after, before = [], []
    for label, now, gain, limit in changes:
        if gain:
            result = max(min(now + gain, limit), now)
            after.append(ItemStat(label, str(result), result))
            before.append(ItemStat(label, str(now), now))
    return ItemComparison((tr("figure.after"), tr("figure.now")), after, before)
