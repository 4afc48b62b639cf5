"""The differences between two games' players, and what they carry."""

from collections import Counter
from functools import partial
from itertools import zip_longest

from fps.content.schema.tuning import Tuning
from fps.session.game_diff import wording
from fps.session.game_diff.wording import Lines, change, changes_by_key
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun, ItemStack, Player

_FIGURES = {
    "health": "health",
    "shield": "shield",
    "money": "money",
    "xp": "XP",
    "slot": "weapon slot in hand",
    "upgrades": "upgrades",
    "relics": "relics",
    "totem": "totem",
    "noclip": "noclip",
}
_DESCRIBED = {*_FIGURES, "x", "y", "z", "yaw", "pitch", "weapons", "inventory", "effects"}
_DETAILS = {
    "velocity vertical_speed knockback wish_speed grounded coyote_time jump_buffer is_thrown"
    " may_cross_sea": "movement",
    "dash_left dash_velocity dash_cooldowns": "dashes",
    "reloading": "reload under way",
    "swing swing_cooldown swing_hits": "melee swing",
    "target target_hidden": "auto-aim target",
    "burn effect_factors": "effects' strength",
    "burn_cooldown contact_grace invulnerable": "grace after a hit",
    "zooming firing_alt spent_buttons charge burst_left burst_wait": "trigger and zoom",
    "at_monument": "touch of the monument",
}
_GUN_FIGURES = {
    "magazine": "rounds in the magazine",
    "reserve": "spare rounds",
    "xp": "XP",
    "kits": "kits",
    "perks": "perks",
}


def describe(before: Player, after: Player, tuning: Tuning) -> Lines:
    for field, subject in _FIGURES.items():
        yield from change(subject, getattr(before, field), getattr(after, field))
    yield from change("place", before.pos, after.pos, wording.point)
    yield from change("facing", (before.yaw, before.pitch), (after.yaw, after.pitch), _facing)
    for slot, guns in enumerate(zip(before.weapons, after.weapons, strict=True), 1):
        yield from _gun(f"weapon {slot}", *guns, tuning)
    yield from _inventory(before.inventory, after.inventory, tuning)
    yield from changes_by_key("effect {}", before.effects, after.effects, wording.seconds)


def details(before: Player, after: Player) -> list[str]:
    """Name what differs that `describe` leaves out."""
    fields = (name for name in wording.differing_fields(before, after) if name not in _DESCRIBED)
    names = wording.name_fields(fields, _DETAILS)
    return [f"the player ({', '.join(names)})"] if names else []


def _facing(angles: tuple[float, float]) -> str:
    return "yaw {}, pitch {}".format(*map(wording.number, angles))


def _gun(place: str, before: Gun | None, after: Gun | None, tuning: Tuning) -> Lines:
    if not (before and after and before.id == after.id):
        yield from change(place, before, after, _show_gun)
        return
    subject = f"{before.id} ({place})"
    level = partial(weapon_stats.level, tuning)
    yield from change(f"{subject}, level", level(before), level(after))
    for field, figure in _GUN_FIGURES.items():
        yield from change(f"{subject}, {figure}", getattr(before, field), getattr(after, field))
    if before != after and not _GUN_FIGURES.keys() & wording.differing_fields(before, after):
        yield f"{subject}: not equally recovered from its last shot"


def _show_gun(gun: Gun | None) -> str:
    return f"{gun.id} with {gun.magazine} + {gun.reserve} rounds" if gun else "none"


def _inventory(
    before: list[ItemStack | None], after: list[ItemStack | None], tuning: Tuning
) -> Lines:
    counts = _counts(before), _counts(after)
    lines = list(changes_by_key("inventory, {}", *counts))
    for kind in filter(counts[1].get, counts[0]):
        guns = ([s.gun for s in stacks if s and s.id == kind] for stacks in (before, after))
        for old, new in zip_longest(*guns):
            if old and new:
                lines += _gun("inventory", old, new, tuning)
    if before != after and not lines:
        lines.append("inventory: the same things, in other slots")
    yield from lines


def _counts(stacks: list[ItemStack | None]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for stack in filter(None, stacks):
        counts[stack.id] += stack.count
    return counts
