"""The descriptions and statistics of weapons and items, for tooltips, the shop and inspection."""

from typing import NamedTuple

from msgspec.structs import replace

from fps.content.schema.items import Item
from fps.content.schema.tuning import Tuning
from fps.sim.player.items import upgrades
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun, ItemStack
from fps.sim.world import World
from fps.ui import weapon_description, weapon_figures
from fps.ui.toolkit.text.paragraphs import Paragraph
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


def item_tint(tuning: Tuning, kind: str) -> str:
    return tuning.weapons[kind].tint if kind in tuning.weapons else ""


def describe_stack(world: World, wording: Wording, stack: ItemStack) -> list[Paragraph]:
    """A designer's own words come first. The game's follow, since they stay true after a perk."""
    own = wording.description_of(world, stack.id)
    paragraphs = _describe_by_keys(world, wording, stack)
    return [Paragraph.of_text(own), *paragraphs] if own else paragraphs


def _describe_by_keys(world: World, wording: Wording, stack: ItemStack) -> list[Paragraph]:
    if not stack.gun:
        return [Paragraph([_describe_item(world, wording, world.tuning.items[stack.id])])]
    first = weapon_figures.carried_fire(world.tuning, stack.gun)
    second = weapon_figures.carried_fire(world.tuning, stack.gun, alt=True) if first.alt else None
    return weapon_description.describe_weapon(wording, first, second)


def list_upgrades(world: World, wording: Wording, gun: Gun) -> list[str]:
    """Return the names of a weapon's chosen perks and fitted kits."""
    chosen = (perk for perk in world.tuning.weapons[gun.id].perks if perk.id in gun.perks)
    return [*map(wording.perk_name, chosen), *(wording.name_of(world, kit) for kit in gun.kits)]


def _describe_item(world: World, wording: Wording, item: Item) -> str:
    tr = wording.text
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
        "more_damage": round((item.damage_factor - 1) * 100),
        "quicker_reload": round((1 - item.reload_factor) * 100),
    }
    if upgrade := item.upgrade:
        effects["more_dashes"], effects["more_shield"] = upgrade.dashes, upgrade.shield_max
        effects["more_reserve"] = round(upgrade.reserve * 100)
    lines = [tr(f"about.{name}", amount=amount) for name, amount in effects.items() if amount]
    if item.fits:
        lines.append(tr("about.kit_for", weapon=wording.name_of(world, item.fits)))
    elif item.is_kit or item.upgrade:
        lines.append(tr("about.kit" if item.is_kit else "about.upgrade"))
    return " ".join(lines)


def list_gun_stats(world: World, wording: Wording, gun: Gun, brief: bool = False) -> list[ItemStat]:
    mode, number = weapon_figures.carried_fire(world.tuning, gun), wording.format_number
    rate, reload = weapon_figures.shots_per_second(mode), weapon_figures.reload_time(mode)
    burst, sustained = weapon_figures.damage_rates(mode)
    level = weapon_stats.level(world.tuning, gun)
    rows = {
        "damage": (weapon_description.format_damage(wording, mode), mode.damage * mode.pellets),
        "rate": (number(rate), rate),
        "dps": (weapon_figures.format_rate(wording, burst), burst),
        "sustained": (weapon_figures.format_rate(wording, sustained), sustained),
        "magazine": (str(mode.magazine), mode.magazine),
        "reload": (f"{number(reload)} s", -reload),
        "spread": (f"{number(mode.spread)}°", -mode.spread),
        "level": (str(level), level),
    }
    if brief:
        del rows["sustained"], rows["level"]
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
    gun, fits = world.player.gun, world.tuning.items[kit].fits
    if fits:
        gun = next((gun for gun in world.player.guns() if gun.id == fits), None)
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
        (
            tr("figure.shield"),
            player.shield,
            item.shield,
            upgrades.most_shield(world.tuning, player),
        ),
    ]
    for gun in player.guns()[:_MAX_GUNS]:
        spec = weapon_stats.spec(world.tuning, gun)
        gain = spec.ammo_pack * item.ammunition
        limit = upgrades.most_reserve(world.tuning, player, gun)
        changes.append((wording.name_of(world, gun.id), gun.reserve, gain, limit))
    after, before = [], []
    for label, now, gain, limit in changes:
        if gain:
            result = max(min(now + gain, limit), now)
            after.append(ItemStat(label, str(result), result))
            before.append(ItemStat(label, str(now), now))
    return ItemComparison((tr("figure.after"), tr("figure.now")), after, before)
