"""Estimates what one shot of any attack does to a target and the crowd round it."""

from typing import NamedTuple

from fps.bot.fighting.situation import Situation, Victim
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.tuning import Tuning
from fps.core import exact

_MAX_SPREAD = 80  # degrees, which keeps the tangent finite
_TARGET_RADIUS_FACTOR = 1.4  # an enemy's size as a target, against its radius on the ground
_MAX_FLIGHT_SECONDS = 1  # a projectile that would take longer is expected to miss
_MAX_FLIGHT_SECONDS_AT_FLYER = 0.5
_ARMOUR_DEPTH = 0.8  # metres between a burst on armour and the body behind it
_SECONDS_IN_FIRE = 2.0  # that an enemy is expected to spend on burning ground
_FOLLOW_UP_DAMAGE = 150  # a second, which a brittle enemy is expected to take next

Hits = list[tuple[Victim, float]]


class ShotStats(NamedTuple):
    """An attack, as one gun fires it."""

    attack: AttackSpec
    damage: float  # of a pellet
    spread: float  # degrees
    zoom: float


def target_damage(tuning: Tuning, shot: ShotStats, situation: Situation) -> float:
    """Return the damage to the target, allowing for spread, falloff, armour and the weak point."""
    attack, distance = shot.attack, situation.distance
    damage = shot.damage * attack.pellets
    is_blocked = situation.is_armoured and not attack.pierce
    if attack.delivery == "cone":
        gap = distance - situation.target.radius
        return 0.0 if situation.is_armoured else damage * _falloff(attack, gap)
    aim_error = situation.aim_error / shot.zoom / 2  # the mean
    radius = situation.target.radius * _TARGET_RADIUS_FACTOR
    if attack.delivery == "projectile":
        limit = _MAX_FLIGHT_SECONDS_AT_FLYER if situation.is_airborne else _MAX_FLIGHT_SECONDS
        if distance >= _flight_range(attack, limit):
            return 0.0
        share = _hit_share(radius, distance, shot.spread)
        return damage * share * (_splash_share(attack, _ARMOUR_DEPTH) if is_blocked else 1)
    if is_blocked:
        return 0.0
    error = 0 if situation.is_auto_aimed else aim_error
    share = _hit_share(radius, distance, shot.spread + error)
    if situation.core_radius:
        bonus = tuning.player.targeting.weak_point_factor - 1
        share += bonus * _hit_share(situation.core_radius, distance, shot.spread + aim_error)
    return damage * share * _falloff(attack, distance)


def reach(attack: AttackSpec) -> float:
    """Return the farthest that an attack is worth using: where it still does half its damage."""
    if attack.delivery == "projectile":
        return _flight_range(attack, _MAX_FLIGHT_SECONDS)
    return (min(attack.full_damage_range, attack.range) + attack.range) / 2


def burn_damage(attack: AttackSpec) -> float:
    """Return the damage of the burns and burning ground that one pellet keeps going."""
    burns = (effect.damage for effect in attack.effects if effect.kind == "burn")
    rate = max(burns, default=0) + (attack.ground_fire.damage if attack.ground_fire else 0)
    return rate * attack.cycle_time / (attack.shots_per_press * attack.pellets)


def lingering_damage(attack: AttackSpec, situation: Situation) -> float:
    """Return the damage that follows a hit, from burns and brittleness that are not yet there."""
    damage = 0.0
    for effect in attack.effects:
        if effect.kind == "burn" and "burn" not in situation.statuses:
            damage += effect.damage * effect.time
        elif effect.kind == "brittle" and "brittle" not in situation.statuses:
            follow_up = min(effect.time * _FOLLOW_UP_DAMAGE, situation.target.health)
            damage += follow_up * max(1 - 1 / max(effect.factor, 1), 0)
    fire = attack.ground_fire
    if fire and not (situation.is_airborne or "burn" in situation.statuses):
        damage += fire.damage * min(fire.time, _SECONDS_IN_FIRE)
    return damage


def crowd_hits(shot: ShotStats, situation: Situation) -> Hits:
    """Return each bystander that a shot at the target also hits, with the damage."""
    if not situation.bystanders:
        return []
    attack, damage = shot.attack, shot.damage * shot.attack.pellets
    hits: Hits = []
    if attack.delivery == "cone":
        hits = _cone_hits(attack, damage, situation)
    elif attack.splash_radius and attack.projectile_speed:
        hits = _splash_hits(attack, damage, situation)
    elif attack.pierce:
        hits = _pierce_hits(attack, damage, situation)
    return hits + _chain_hits(attack, damage, situation, hits) if attack.chain else hits


def delay(tuning: Tuning, attack: AttackSpec, victim: Victim, statuses: frozenset[str]) -> float:
    """Return the seconds for which a hit holds an enemy back."""
    seconds = 0.0
    for effect in attack.effects:
        if effect.kind == "stun" and "stun" not in statuses:
            seconds += effect.time
        elif effect.kind == "slow" and "slow" not in statuses:
            seconds += effect.time * max(1 - effect.factor, 0)
    speed = attack.knockback / victim.mass
    thrown = speed * speed / max(2 * tuning.player.movement.shove_drag, 1)
    return seconds + thrown / max(victim.speed, 1)


def _flight_range(attack: AttackSpec, seconds: float) -> float:
    """Return how far a projectile gets in some seconds, or before it bursts or comes down."""
    speed, gravity = attack.projectile_speed, attack.projectile_gravity
    return speed * min(seconds, attack.fuse, speed / gravity if gravity else seconds)


def _hit_share(radius: float, distance: float, spread: float) -> float:
    cosine, sine = exact.cos_sin(min(spread, _MAX_SPREAD))
    share = min(radius / max(distance * sine / cosine, 1e-6), 1.0)
    return share * share


def _falloff(attack: AttackSpec, distance: float) -> float:
    return attack.falloff(distance) if distance < attack.range else 0.0


def _splash_share(attack: AttackSpec, distance: float) -> float:
    if distance >= attack.splash_radius:
        return 0.0
    return 1 - (1 - attack.splash_edge) * max(distance, 0) / attack.splash_radius


def _cone_hits(attack: AttackSpec, damage: float, situation: Situation) -> Hits:
    cosine, sine = exact.cos_sin(attack.cone)
    hits = []
    for victim in situation.bystanders:
        ahead, aside = victim.offset.real, max(victim.offset.imag, -victim.offset.imag)
        share = _falloff(attack, exact.length(victim.offset) - victim.radius)
        if share and ahead > 0 and aside * cosine - ahead * sine <= victim.radius:
            hits.append((victim, damage * share))
    return hits


def _splash_hits(attack: AttackSpec, damage: float, situation: Situation) -> Hits:
    hits = []
    for victim in situation.bystanders:
        gap = exact.length(victim.offset - situation.target.offset) - victim.radius
        if gap < attack.splash_radius:
            hits.append((victim, damage * _splash_share(attack, gap)))
    return hits


def _pierce_hits(attack: AttackSpec, damage: float, situation: Situation) -> Hits:
    in_line = [
        (victim, damage * _falloff(attack, victim.offset.real))
        for victim in situation.bystanders
        if victim.offset.real > 0 and -victim.radius < victim.offset.imag < victim.radius
    ]
    return in_line[: attack.pierce]


def _chain_hits(attack: AttackSpec, damage: float, situation: Situation, hit: Hits) -> Hits:
    """Follow the bystanders outward from the target, which is near enough to a chain's path."""
    hits: Hits = []
    last, already_hit = situation.target, [victim for victim, _ in hit]
    for victim in situation.bystanders:
        is_in_reach = exact.length(victim.offset - last.offset) <= attack.chain_range
        if is_in_reach and len(hits) < attack.chain and victim not in already_hit:
            last, damage = victim, damage * attack.chain_factor
            hits.append((victim, damage))
    return hits
