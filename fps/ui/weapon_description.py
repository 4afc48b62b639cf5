"""Says in short sentences what a weapon does, from its keys alone."""

from collections.abc import Iterator

from fps.content.schema.weapons import Weapon
from fps.content.weapon_keys import is_used
from fps.ui import weapon_figures
from fps.ui.toolkit.text.paragraphs import Paragraph
from fps.ui.wording import Wording

_FAR = 60  # metres; a longer range is no limit in a fight, and goes unsaid
_LONG_FUSE = 3  # seconds; nor is a longer fuse
_MIN_REPEATS = 3  # fewer sentences than this are repeated for the second fire, not referred to
_Sentences = Iterator[tuple[str, str]]


def describe_weapon(wording: Wording, first: Weapon, second: Weapon | None) -> list[Paragraph]:
    """Describe the first fire, and then any second fire and zoom."""
    tr = wording.text
    main = Paragraph([*(describe_fire(wording, first) | describe_loading(wording, first)).values()])
    other = [tr("about.zoom", factor=wording.format_number(first.zoom))] if first.zoom > 1 else []
    other += _describe_second_fire(wording, first, second) if second else []
    return [main, Paragraph(other, tr("about.second_fire"))] if other else [main]


def describe_fire(wording: Wording, mode: Weapon) -> dict[str, str]:
    """Return sentences about one fire, each under the key or the status that it is about."""
    sentences = {"trigger": _describe_trigger(wording, mode)}
    if (cost := min(mode.rounds, mode.magazine)) > 1:
        sentences["rounds"] = wording.text("about.rounds", count=cost)
    describe_shot = _describe_projectile if mode.delivery == "projectile" else _describe_instant
    return sentences | dict(describe_shot(wording, mode)) | dict(_describe_hit(wording, mode))


def describe_loading(wording: Wording, weapon: Weapon) -> dict[str, str]:
    if 0 < weapon.reload_rounds < weapon.magazine:
        return {"reload_rounds": _counted(wording, "reload_rounds", weapon.reload_rounds)}
    return {}


def format_damage(wording: Wording, mode: Weapon) -> str:
    pellets = f" x {mode.pellets}" if mode.pellets > 1 else ""
    return wording.format_number(mode.damage, decimals=1) + pellets


def _describe_second_fire(wording: Wording, first: Weapon, second: Weapon) -> list[str]:
    """The first fire's figures are in a table, but the second's have to be said."""
    tr, number = wording.text, wording.format_number
    figures = {
        "damage": format_damage(wording, second),
        "rate": number(weapon_figures.shots_per_second(second)),
        "spread": number(second.spread),
    }
    lead = tr("about.figures" if second.spread == first.spread else "about.all_figures", **figures)
    theirs, own = describe_fire(wording, first), describe_fire(wording, second)
    new = [sentence for key, sentence in own.items() if sentence != theirs.get(key)]
    if own.keys() >= theirs.keys() and len(own) - len(new) >= _MIN_REPEATS:
        return [lead, *new, tr("about.otherwise_alike")]
    return [lead, *own.values()]


def _describe_trigger(wording: Wording, mode: Weapon) -> str:
    """An inherited `trigger` may come without its `burst` or `charge_time`."""
    if mode.trigger == "charge" and mode.charge_time:
        return wording.text("about.charge", seconds=wording.format_number(mode.charge_time))
    if (shots := weapon_figures.shots_in_a_press(mode)) > 1:
        return wording.text("about.burst", count=shots)
    return wording.text("about.semi" if mode.trigger in ("semi", "burst") else "about.bullet")


def _describe_instant(wording: Wording, mode: Weapon) -> _Sentences:
    tr, number = wording.text, wording.format_number
    if mode.delivery == "cone":
        yield "cone", tr("about.cone", degrees=number(2 * mode.cone))
    elif mode.pellets > 1:
        yield "pellets", tr("about.pellets", count=mode.pellets)
    full, metres = number(mode.full_damage_range), number(mode.range)
    if mode.full_damage_range < min(mode.range, _FAR):
        line = "about.fades" if mode.full_damage_range else "about.fades_at_once"
        yield "range", tr(line, full=full, metres=metres)
    elif mode.range < _FAR or mode.delivery == "cone":
        yield "range", tr("about.reach", metres=metres)
    else:
        yield "range", tr("about.instant")


def _describe_projectile(wording: Wording, mode: Weapon) -> _Sentences:
    tr, number = wording.text, wording.format_number
    shot = tr(f"projectile.{mode.projectile}{'s' if mode.pellets > 1 else ''}", count=mode.pellets)
    verb = "lobbed" if mode.projectile_gravity else "launched"
    line = verb if mode.splash_radius else f"{verb}_plain"
    yield "projectile_speed", tr(f"about.{line}", shot=shot, metres=number(mode.splash_radius))
    yield "projectile", tr("about.manual")
    if mode.bounces:
        yield "bounces", _counted(wording, "bounces", mode.bounces)
    if mode.fuse < _LONG_FUSE:
        yield "fuse", tr("about.fuse", seconds=number(mode.fuse))
    if mode.self_damage and is_used(mode, "self_damage"):
        percent = number(mode.self_damage * 100, decimals=1)
        yield "self_damage", tr("about.self_damage", percent=percent)
    if fire := mode.ground_fire:
        yield "ground_fire", tr("about.ground_fire", damage=fire.damage, seconds=number(fire.time))


def _describe_hit(wording: Wording, mode: Weapon) -> _Sentences:
    tr, number = wording.text, wording.format_number
    if mode.pierce and is_used(mode, "pierce"):
        yield "pierce", _counted(wording, "pierce", mode.pierce)
    if mode.chain:
        yield "chain", _counted(wording, "chain", mode.chain, metres=number(mode.chain_range))
        if mode.chain_factor < 1:
            percent = number(100 - mode.chain_factor * 100)
            yield "chain_factor", tr("about.chain_factor", percent=percent)
    if mode.knockback:
        has_blast = is_used(mode, "self_damage")
        yield "knockback", tr("about.throws_all" if has_blast else "about.knockback")
    for effect in mode.effects:
        percent = number(abs(effect.factor - 1) * 100, decimals=1)
        values = {"damage": effect.damage, "percent": percent, "seconds": number(effect.time)}
        yield effect.kind, tr(f"about.{effect.kind}", **values)
    if mode.core_reload and is_used(mode, "core_reload"):
        yield "core_reload", tr("about.core_reload")


def _counted(wording: Wording, name: str, count: int, **values: str) -> str:
    return wording.text(f"about.{name}{'_one' if count == 1 else ''}", count=count, **values)
