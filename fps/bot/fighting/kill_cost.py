"""Weighs a gun's first or second fire in a situation: the seconds and rounds that a kill costs."""

import math

from fps.bot.fighting import shot_estimate
from fps.bot.fighting.shot_estimate import Hits, ShotStats
from fps.bot.fighting.situation import Situation
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun

_SPLASH_MARGIN = 1.0  # metres that the bot wants between itself and the edge of its own burst
_MIN_DAMAGE = 0.01  # a shot that does less is useless

# A cost is in seconds.
_AMMO_COST = 40  # of using all the gun's rounds
_URGENT_AMMO_COST = 5  # the same, against a boss or at short range
_EMPTY_AGAINST_BOSS_FACTOR = 1.5
_THROWS_BOT_FACTOR = 1.5
_SETS_OFF_BLAST_FACTOR = 4
_CORE_RELOAD_SHARE = 0.5  # of its reloads, which a gun that reloads on core kills still needs

# The worth of a shot's side effects, against 1 for killing the target.
_BYSTANDER_WORTH = 0.7  # of dealing the target's health again, to others
_DELAY_WORTH = 0.5  # of holding one pressing enemy back for a second


def of(tuning: Tuning, gun: Gun, alt: bool, situation: Situation, zooms: bool = False) -> float:
    """Return the cost, which is infinite if the fire cannot hurt the target or hurts the bot."""
    attack = weapon_stats.spec(tuning, gun).fire_mode(alt)
    rounds_a_shot, carried = weapon_stats.shot_cost(tuning, gun, attack), gun.magazine + gun.reserve
    gap = situation.distance - situation.target.radius
    is_in_own_burst = attack.splash_radius and gap < attack.splash_radius + _SPLASH_MARGIN
    if carried < rounds_a_shot or (is_in_own_burst and attack.self_damage):
        return math.inf
    shot = _shot_stats(tuning, gun, attack, alt, zooms)
    damage = shot_estimate.target_damage(tuning, shot, situation) * attack.shots_per_press
    if damage < _MIN_DAMAGE:
        return math.inf
    lingering = shot_estimate.lingering_damage(attack, situation)
    health = situation.target.health
    presses = math.ceil(max(health - lingering, health / 2) / damage)
    shots = presses * attack.shots_per_press
    rounds = shots * rounds_a_shot
    seconds = presses * attack.cycle_time + _reload_seconds(tuning, gun, attack, rounds)
    if situation.target.is_pressing and attack.trigger == "charge":
        seconds += attack.charge_time  # its first shot comes late, just when that matters
    if situation.is_boss and not gun.magazine:
        seconds *= _EMPTY_AGAINST_BOSS_FACTOR
    cost = seconds + rounds / carried * (_AMMO_COST if situation.saves_ammo else _URGENT_AMMO_COST)
    if is_in_own_burst and attack.knockback:
        cost *= _THROWS_BOT_FACTOR
    hits = shot_estimate.crowd_hits(shot, situation)
    if any(victim.is_too_near_to_kill for victim, _ in hits):
        cost *= _SETS_OFF_BLAST_FACTOR
    return cost / _worth(tuning, attack, situation, hits, shots, lingering)


def safe_distance(attack: AttackSpec) -> float:
    """Return the metres within which a shot's burst could hurt the bot, or 0 if it never does."""
    hurts_shooter = attack.self_damage and attack.splash_radius
    return attack.splash_radius + _SPLASH_MARGIN if hurts_shooter else 0.0


def _shot_stats(tuning: Tuning, gun: Gun, attack: Weapon, alt: bool, zooms: bool) -> ShotStats:
    spread = attack.spread + (attack.spread_growth_max / 2 if attack.spread_growth else 0)
    return ShotStats(
        attack,
        weapon_stats.damage(tuning, gun, alt) or shot_estimate.burn_damage(attack),
        spread * weapon_stats.spread_factor(tuning, gun),
        attack.zoom if zooms else 1,
    )


def _reload_seconds(tuning: Tuning, gun: Gun, attack: Weapon, rounds: int) -> float:
    """Return the time spent loading, to fire this many rounds."""
    step = min(attack.reload_rounds or math.inf, weapon_stats.capacity(tuning, gun))
    is_empty = gun.magazine < weapon_stats.shot_cost(tuning, gun, attack)
    reloads = max((rounds - gun.magazine) / step, is_empty)
    return reloads * attack.reload_time * (_CORE_RELOAD_SHARE if attack.core_reload else 1)


def _worth(
    tuning: Tuning, attack: Weapon, situation: Situation, hits: Hits, shots: int, lingering: float
) -> float:
    """Return what a kill's shots achieve, with what they do to the crowd."""
    target, worth, delay = situation.target, 1.0, 0.0
    holds_back = attack.knockback or attack.effects
    for victim, damage in hits:
        worth += _BYSTANDER_WORTH * min(damage * shots + lingering, victim.health) / target.health
        if holds_back and victim.is_pressing:
            delay += shot_estimate.delay(tuning, attack, victim, situation.statuses)
    if holds_back and target.is_pressing and shots > 1:
        delay += shot_estimate.delay(tuning, attack, target, situation.statuses)
    return worth + _DELAY_WORTH * delay
