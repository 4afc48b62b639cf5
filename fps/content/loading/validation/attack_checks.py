"""Refuses combinations of weapon and enemy keys that make no sense, and says why.

Only what a table itself says is judged. A key that it inherits, from the shipped file, its `base`
or its first fire, may go unused, so the simulation has to put up with any combination. So may a
perk's key that needs another delivery: a weapon can be made a projectile without editing its perks.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fps.content.errors import BadValueError, KeyPath
from fps.content.loading.toml.documents import Table
from fps.content.schema.attacks import AttackSpec, StatusEffect
from fps.content.schema.enemies import Enemy
from fps.content.schema.weapons import Weapon

_PLAIN = AttackSpec()


class _Conflict(NamedTuple):
    key: str  # the conflict counts only if the table sets this key
    problem: str
    cure: str


def check_weapons(weapons: dict[str, Weapon], written: Table) -> None:
    """`written` has the tables of the topmost file."""
    for name, table in written.items():
        if not (weapon := weapons.get(name)):  # it has given way to a designer's thing
            continue
        _check_fire_modes((name,), weapon, table, _weapon_conflicts)
        ids = [perk.id for perk in weapon.perks]
        for index, entry in enumerate(table.get("perks", [])):
            path = (name, "perks", index)
            if ids[index] in ids[:index]:
                problem = "another perk of this weapon has this id"
                raise BadValueError((*path, "id"), problem, "Give it another.")
            if not entry["set"]:
                cure = "Put the keys that it changes there, as in set = { pierce = 1 }."
                raise BadValueError((*path, "set"), "the perk changes nothing", cure)
            changed = weapon.with_perks([ids[index]])
            _check_fire_modes((*path, "set"), changed, entry["set"], _trigger_conflicts)


def check_enemies(enemies: dict[str, Enemy], written: Table) -> None:
    for name, table in written.items():
        if not (enemy := enemies.get(name)):
            continue
        _refuse((name,), _enemy_conflicts(enemy), table)
        _check_effects((name,), enemy.effects, table)
        if enemy.shot and (shot := table.get("shot")):
            _refuse((name, "shot"), _burst_conflicts(enemy.shot.attack), shot)
            _refuse((name, "shot"), _splash_conflicts(enemy.shot.attack), shot)
            _check_effects((name, "shot"), enemy.shot.effects, shot)
        if enemy.death_blast and (blast := table.get("death_blast")):
            _check_effects((name, "death_blast"), enemy.death_blast.effects, blast)


def _check_fire_modes(
    path: KeyPath,
    weapon: Weapon,
    table: Table,
    conflicts: Callable[[Weapon, Table], Iterator[_Conflict]],
) -> None:
    _refuse(path, conflicts(weapon, table), table)
    _check_effects(path, weapon.effects, table)
    if weapon.second_fire and (alt := table.get("alt")):
        _refuse((*path, "alt"), conflicts(weapon.second_fire, alt), alt)
        _check_effects((*path, "alt"), weapon.second_fire.effects, alt)


def _refuse(path: KeyPath, conflicts: Iterator[_Conflict], table: Table) -> None:
    for key, problem, cure in conflicts:
        if key in table:
            raise BadValueError((*path, key), problem, cure)


def _burst_conflicts(attack: AttackSpec) -> Iterator[_Conflict]:
    if attack.trigger == "burst" and attack.burst == 1:
        yield _Conflict("trigger", "a burst needs more than one shot", "Add burst = 3, or so.")


def _splash_conflicts(attack: AttackSpec) -> Iterator[_Conflict]:
    if not (attack.projectile_speed and attack.splash_radius):
        needs = "a splash_radius" if attack.projectile_speed else "a projectile_speed and a splash"
        for key in ("splash_edge", "self_damage"):
            if getattr(attack, key):
                yield _Conflict(key, "this shot has no burst", f"Give it {needs}, or remove this.")


def _trigger_conflicts(weapon: Weapon, table: Table) -> Iterator[_Conflict]:
    yield from _burst_conflicts(weapon)
    trigger = f'the trigger is "{weapon.trigger}"'
    if weapon.trigger != "burst":
        cure = 'Set trigger = "burst", or remove this key.'
        if weapon.burst > 1:
            yield _Conflict("burst", f"{trigger}, which fires no bursts", cure)
        if "burst" not in table:
            yield _Conflict("burst_interval", f"{trigger}, which fires no bursts", cure)
    if weapon.trigger == "charge" and not weapon.charge_time:
        yield _Conflict("trigger", "a charge needs a time", "Add charge_time = 1, or so.")
    if weapon.trigger != "charge" and weapon.charge_time:
        cure = 'Set trigger = "charge", or remove this key.'
        yield _Conflict("charge_time", f"{trigger}, which does not charge", cure)


def _weapon_conflicts(weapon: Weapon, table: Table) -> Iterator[_Conflict]:
    yield from _trigger_conflicts(weapon, table)
    yield from _splash_conflicts(weapon)
    if weapon.rounds > weapon.magazine:
        problem = f"a shot costs more rounds than the magazine holds ({weapon.magazine})"
        yield _Conflict("rounds", problem, "Lower rounds or raise magazine.")
    if not weapon.projectile_speed:
        for key in ("bounces", "ground_fire", "projectile"):
            if getattr(weapon, key) != getattr(_PLAIN, key):
                cure = "Give it a projectile_speed, or remove this key."
                yield _Conflict(key, "only a projectile can have this, and this is instant", cure)
    if weapon.cone and weapon.projectile_speed:
        cure = "Set projectile_speed = 0, or use spread and pellets for a fan of projectiles."
        yield _Conflict("cone", "a shot cannot be both a cone and a projectile", cure)
    if weapon.delivery == "cone" and weapon.pierce:
        cure = "Remove this key, or set cone = 0."
        yield _Conflict("pierce", "a cone already hits every enemy in it", cure)
    if weapon.delivery != "hitscan" and weapon.core_reload:
        cure = "Remove this key."
        yield _Conflict("core_reload", f"a {weapon.delivery} never hits a weak point", cure)
    if not weapon.chain and "chain" not in table:
        for key in ("chain_range", "chain_factor"):
            yield _Conflict(key, "this shot does not leap", "Add chain = 2, or remove this key.")


def _enemy_conflicts(enemy: Enemy) -> Iterator[_Conflict]:
    if enemy.self_destructs and not enemy.death_blast:
        cure = "Add death_blast = { damage = 50, radius = 4 }, or so."
        yield _Conflict("self_destructs", "it would die and hurt no one", cure)
    if enemy.self_destructs and (enemy.flight or enemy.boss):
        cure = "Remove this key. A flyer with a dive_speed and a death_blast does the same."
        yield _Conflict("self_destructs", "only an ordinary walker can do this", cure)
    if enemy.keep_distance and (enemy.flight or not enemy.pursues):
        cure = "Use flight.distance." if enemy.flight else "Set pursues = true, or remove this key."
        yield _Conflict("keep_distance", "it does not walk toward the player", cure)
    if enemy.shot and enemy.keep_distance > enemy.shot.range:
        problem = f"it would stop beyond the range of its shot ({enemy.shot.range:g} m)"
        yield _Conflict("keep_distance", problem, "Lower it, or raise shot.range.")


def _check_effects(path: KeyPath, effects: list[StatusEffect], table: Table) -> None:
    if "effects" not in table:
        return
    kinds = [effect.kind for effect in effects]
    for index, effect in enumerate(effects):
        place = (*path, "effects", index)
        if effect.kind in kinds[:index]:
            raise BadValueError(place, f"there are two of {effect.kind!r}", "Remove one.")
        for key, problem, cure in _effect_conflicts(effect):
            raise BadValueError((*place, key), problem, cure)


def _effect_conflicts(effect: StatusEffect) -> Iterator[_Conflict]:
    kind = effect.kind
    if kind == "burn" and not effect.damage:
        yield _Conflict("damage", "a burn needs damage", "Add damage = 10, in health a second.")
    if kind == "slow" and effect.factor >= 1:
        yield _Conflict("factor", "a slow needs a factor under 1", "Write factor = 0.5, or so.")
    if kind == "brittle" and effect.factor <= 1:
        yield _Conflict("factor", "brittle needs a factor over 1", "Write factor = 1.5, or so.")
    if kind != "burn" and effect.damage:
        yield _Conflict("damage", f"{kind!r} does no damage", "Remove this key.")
    if kind in ("burn", "stun") and effect.factor != 1:
        yield _Conflict("factor", f"{kind!r} has no factor", "Remove this key.")
