"""The differences between two games' enemies."""

from fps.session.game_diff import wording
from fps.session.game_diff.wording import DiffStyle, Lines, change
from fps.sim.snapshot import Snapshot
from fps.sim.state.enemy_row import EnemyRow

_STATUSES = "burn", "slow", "stun", "brittle"
_ENEMY_DETAILS = {
    "facing": "facing",
    "velocity wish_velocity vertical_speed knockback climb_to speed_share": "movement",
    "ready_at strike_from strike_until burst_left core_damage has_line scripted": "attack",
    "burn_until burn_damage burn_owed burn_weapon slow_until slow_factor stun_until brittle_until"
    " brittle_factor": "statuses",
    "spawner born_at hurt_at": "past",
}


def describe(before: Snapshot, after: Snapshot, style: DiffStyle) -> Lines:
    old, new = ({(row.id, row.kind): row for row in game.enemies} for game in (before, after))
    yield from change("enemies alive", len(old), len(new))
    for rows, others, which in ((old, new, "gone"), (new, old, "new")):
        alone = [row for key, row in rows.items() if key not in others]
        if style.is_too_many(alone):
            yield f"enemies {which}: {style.count_kinds(row.kind for row in alone)}"
            continue
        for row in alone:
            where = f"{wording.PLACE_WORDS[which]} {wording.point(_position(row))}"
            yield f"{_name(row, style)}: {which}, {where} with {row.health} health"
    ticks = before.state.tick, after.state.tick
    pairs = [(row, new[key]) for key, row in old.items() if key in new and row != new[key]]
    hurt = [(one, other) for one, other in pairs if one.health != other.health]
    rest = [(one, other) for one, other in pairs if one.health == other.health]
    for group, aspect in ((hurt, "health"), (rest, "place or doings")):
        if style.is_too_many(group):
            counts = style.count_kinds(row.kind for row, _ in group)
            yield f"enemies whose {aspect} changed: {counts}"
        else:
            yield from (_describe_enemy(*pair, *ticks, style) for pair in group)


def _describe_enemy(
    before: EnemyRow, after: EnemyRow, old_tick: int, new_tick: int, style: DiffStyle
) -> str:
    parts = [
        *change("health", before.health, after.health),
        *change("place", _position(before), _position(after), wording.point),
        *change("alert", before.alert, after.alert),
        *change("still", before.still, after.still),
        *change("statuses", _statuses(before, old_tick), _statuses(after, new_tick)),
    ]
    if not parts:
        details = wording.name_fields(wording.differing_fields(before, after), _ENEMY_DETAILS)
        return f"{_name(before, style)}: differs in its {', '.join(details)}"
    return f"{_name(before, style)}: {'; '.join(part.replace(':', '', 1) for part in parts)}"


def _name(row: EnemyRow, style: DiffStyle) -> str:
    return f"enemy {row.id} ({style.kind(row.kind)})"


def _position(row: EnemyRow) -> tuple[float, ...]:
    return *row.at, row.z


def _statuses(row: EnemyRow, tick: int) -> list[str]:
    return [status for status in _STATUSES if getattr(row, f"{status}_until") > tick]
