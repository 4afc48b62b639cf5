"""What tooltips, the shop and the inspect view say about a thing."""

from typing import NamedTuple

from msgspec.structs import replace

from fps.content.schema.tuning import Weapon
from fps.sim.player import weapon_stats
from fps.sim.state.game_state import Gun, Stack
from fps.sim.world import World
from fps.ui.wording import WING, Wording


class Figure(NamedTuple):
    label: str
    words: str
    merit: float  # more is better


class Comparison(NamedTuple):
    headings: tuple[str, str]
    own: list[Figure]
    other: list[Figure]


def fixed(wording: Wording, value: float, places: int) -> str:
    """Write a number with so many decimals, so that a changing one keeps its width."""
    return f"{value:.{places}f}".replace(".", wording.text("figure.decimal_mark"))


def damage_rates(spec: Weapon) -> tuple[float, float]:
    """Return damage a second within a magazine, and across reloads, if every pellet lands."""
    shot, interval = spec.damage * spec.pellets, spec.fire_interval
    # A reload begins with the last shot, and runs alongside the wait that follows it.
    cycle = (spec.magazine - 1) * interval + max(spec.reload_time, interval)
    return shot / interval, shot * spec.magazine / cycle


def summary(world: World, wording: Wording, kind: str) -> str:
    text, item = wording.text, world.tuning.items.get(kind)
    if item is None:
        spec = world.tuning.weapons[kind]
        if spec.projectile_speed:
            return text("about.lobbed", metres=wording.number(spec.splash_radius))
        return (
            text("about.pellets", count=spec.pellets) if spec.pellets > 1 else text("about.bullet")
        )
    if drone := item.ally:
        return text(
            f"about.{drone.role}",
            seconds=wording.number(drone.lifetime),
            damage=drone.damage,
            steer=wording.key(*WING),
            fire=wording.key("wing_fire"),
        )
    effects = {
        "health": item.health,
        "shield": item.shield,
        "ammunition": item.ammunition,
        "magazine": round((item.magazine_factor - 1) * 100),
        "spread": round((1 - item.spread_factor) * 100),
    }
    lines = [text(f"about.{name}", amount=amount) for name, amount in effects.items() if amount]
    return " ".join([*lines, text("about.kit")] if item.is_kit else lines)


def gun_figures(world: World, wording: Wording, gun: Gun) -> list[Figure]:
    tuning, number = world.tuning, wording.number
    spec, damage = tuning.weapons[gun.id], weapon_stats.damage(tuning, gun)
    spread, rounds = (
        spec.spread * weapon_stats.steadiness(tuning, gun),
        weapon_stats.capacity(tuning, gun),
    )
    rows = {
        "damage": (
            number(damage) + (f" x {spec.pellets}" if spec.pellets > 1 else ""),
            damage * spec.pellets,
        ),
        "rate": (number(1 / spec.fire_interval), 1 / spec.fire_interval),
        "magazine": (str(rounds), rounds),
        "reload": (f"{number(spec.reload_time)} s", -spec.reload_time),
        "spread": (f"{number(spread)}°", -spread),
        "level": (str(weapon_stats.level(tuning, gun)), weapon_stats.level(tuning, gun)),
    }
    return [Figure(wording.text(f"figure.{name}"), *row) for name, row in rows.items()]


def compare(world: World, wording: Wording, stack: Stack) -> Comparison:
    """A weapon stands against another that is carried; anything else, used against not used."""
    player, text = world.player, wording.text
    if stack.gun:
        rival = next(
            (gun for gun in (player.gun, *player.guns()) if gun and gun is not stack.gun), None
        )
        heading = wording.thing(world, rival.id) if rival else ""
        other = gun_figures(world, wording, rival) if rival else []
        return Comparison(
            (text("figure.this"), heading), gun_figures(world, wording, stack.gun), other
        )
    item, headings = world.tuning.items[stack.id], (text("figure.after"), text("figure.now"))
    if item.is_kit:
        if player.gun is None:
            return Comparison(("", ""), [], [])
        fitted = replace(player.gun, kits=list({*player.gun.kits, stack.id}))
        headings = text("figure.fitted"), wording.thing(world, player.gun.id)
        return Comparison(
            headings, *(gun_figures(world, wording, gun) for gun in (fitted, player.gun))
        )
    body = world.tuning.player.body
    changes = [
        (text("figure.health"), player.health, item.health, body.health),
        (text("figure.shield"), player.shield, item.shield, body.shield_max),
    ]
    for gun in player.guns()[:6]:
        spec = world.tuning.weapons[gun.id]
        gain = spec.ammo_pack * item.ammunition
        changes.append((wording.thing(world, gun.id), gun.reserve, gain, spec.reserve_max))
    rows = [
        (label, now, max(min(now + gain, most), now)) for label, now, gain, most in changes if gain
    ]
    after = [Figure(label, str(then), then) for label, _, then in rows]
    return Comparison(headings, after, [Figure(label, str(now), now) for label, now, _ in rows])
