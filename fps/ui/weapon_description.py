"""Says in short sentences what a weapon does, from its keys alone."""

from collections.abc import Iterator

from fps.content.schema.weapons import Weapon
from fps.content.weapon_keys import is_used
from fps.ui.wording import Wording

_FAR = 60  # metres; a longer range is no limit in a fight, and goes unsaid


def describe_weapon(wording: Wording, first: Weapon, second: Weapon | None) -> list[list[str]]:
    """Return paragraphs of sentences: the first fire, then any second fire and zoom."""
    tr, number = wording.text, wording.format_number
    main = [*_describe_fire(wording, first)]
    if 0 < first.reload_rounds < first.magazine:
        main.append(_counted(wording, "reload_rounds", first.reload_rounds))
    other = [tr("about.zoom", factor=number(first.zoom))] if first.zoom > 1 else []
    if second:
        damage = tr("about.damage", damage=format_damage(wording, second))
        other += [damage, *_describe_fire(wording, second)]
    return [main, [tr("about.second_fire"), *other]] if other else [main]


def format_damage(wording: Wording, mode: Weapon) -> str:
    pellets = f" x {mode.pellets}" if mode.pellets > 1 else ""
    return wording.format_number(mode.damage, decimals=1) + pellets


def _describe_fire(wording: Wording, mode: Weapon) -> Iterator[str]:
    yield _describe_trigger(wording, mode)
    if mode.rounds > 1:
        yield wording.text("about.rounds", count=min(mode.rounds, mode.magazine))
    if mode.delivery == "projectile":
        yield from _describe_projectile(wording, mode)
    else:
        yield from _describe_instant_shot(wording, mode)
    yield from _describe_hit(wording, mode)


def _describe_trigger(wording: Wording, mode: Weapon) -> str:
    """An inherited `trigger` may come without its `burst` or `charge_time`."""
    if mode.trigger == "charge" and mode.charge_time:
        return wording.text("about.charge", seconds=wording.format_number(mode.charge_time))
    if mode.shots_per_press > 1:
        return wording.text("about.burst", count=mode.burst)
    return wording.text("about.semi" if mode.trigger in ("semi", "burst") else "about.bullet")


def _describe_instant_shot(wording: Wording, mode: Weapon) -> Iterator[str]:
    tr, number = wording.text, wording.format_number
    if mode.delivery == "cone":
        yield tr("about.cone", degrees=number(2 * mode.cone), metres=number(mode.range))
        return
    if mode.pellets > 1:
        yield tr("about.pellets", count=mode.pellets)
    if mode.full_damage_range < min(mode.range, _FAR):
        yield tr("about.fades", full=number(mode.full_damage_range), metres=number(mode.range))
    elif mode.range < _FAR:
        yield tr("about.reach", metres=number(mode.range))
    else:
        yield tr("about.instant")


def _describe_projectile(wording: Wording, mode: Weapon) -> Iterator[str]:
    tr, number = wording.text, wording.format_number
    shot = tr(f"projectile.{mode.projectile}{'s' if mode.pellets > 1 else ''}", count=mode.pellets)
    verb = "lobbed" if mode.projectile_gravity else "launched"
    line = verb if mode.splash_radius else f"{verb}_plain"
    yield tr(f"about.{line}", shot=shot, metres=number(mode.splash_radius))
    yield tr("about.manual")
    if mode.bounces:
        yield _counted(wording, "bounces", mode.bounces)
    if mode.self_damage and is_used(mode, "self_damage"):
        yield tr("about.self_damage", percent=number(mode.self_damage * 100, decimals=1))
    if fire := mode.ground_fire:
        yield tr("about.ground_fire", damage=fire.damage, seconds=number(fire.time))


def _describe_hit(wording: Wording, mode: Weapon) -> Iterator[str]:
    tr, number = wording.text, wording.format_number
    if mode.pierce and is_used(mode, "pierce"):
        yield _counted(wording, "pierce", mode.pierce)
    if mode.chain:
        yield _counted(wording, "chain", mode.chain, metres=number(mode.chain_range))
        if mode.chain_factor < 1:
            yield tr("about.chain_factor", percent=number(100 - mode.chain_factor * 100))
    if mode.knockback:
        yield tr("about.throws_all" if is_used(mode, "self_damage") else "about.knockback")
    for effect in mode.effects:
        percent = number(abs(effect.factor - 1) * 100, decimals=0)
        seconds = number(effect.time)
        yield tr(f"about.{effect.kind}", damage=effect.damage, percent=percent, seconds=seconds)
    if mode.core_reload and is_used(mode, "core_reload"):
        yield tr("about.core_reload")


def _counted(wording: Wording, name: str, count: int, **values: str) -> str:
    return wording.text(f"about.{name}{'_one' if count == 1 else ''}", count=count, **values)
