"""The player's status effects and damage timers."""

from fps.content.schema.attacks import StatusEffect
from fps.core.units import ticks
from fps.sim.state.attacks import DamageSource
from fps.sim.state.commands import Command
from fps.sim.state.game_state import Burn, Player
from fps.sim.world import World

# The keys of `Player.effects`.
BURNING = "burning"
BOOSTED = "speed_boost"
MULTISHOT = "multishot"
RAPID_FIRE = "rapid_fire"
RESISTANT = "resistance"
# The statuses that an attack gives are keys too, by their kind. BURNING is lava's slowing.


def update(_world: World, player: Player, _command: Command) -> None:
    """Count each timer down by a tick."""
    if player.effects:
        player.effects = {name: left - 1 for name, left in player.effects.items() if left > 1}
    if player.burn_cooldown:
        player.burn_cooldown -= 1
    if player.contact_grace:
        player.contact_grace -= 1
    if player.invulnerable:
        player.invulnerable -= 1


def start(player: Player, effect: str, duration: int) -> None:
    """Start an effect, or restart its timer. The duration is in ticks."""
    if duration:
        player.effects[effect] = duration


def afflict(player: Player, effect: StatusEffect, source: DamageSource) -> None:
    """Start an attack's status. While one lasts, a weaker one of its kind does nothing."""
    kind, duration = effect.kind, max(ticks(effect.time), 1)
    left = player.effects.get(kind, 0)
    if kind == "burn":
        burn = player.burn if left else None
        gain = effect.damage - burn.damage if burn else 1.0
    else:
        gain = effect.factor - player.effect_factors.get(kind, 1) if left else 1.0
        gain *= -1 if left and kind == "slow" else 1
    if gain < 0:
        return
    player.effects[kind] = duration if gain else max(duration, left)
    if kind == "burn":
        owed = player.burn.owed if player.burn else 0
        player.burn = Burn(source=source, damage=effect.damage, owed=owed)
    else:
        player.effect_factors[kind] = effect.factor


def is_stunned(player: Player) -> bool:
    return "stun" in player.effects


def is_burning(player: Player) -> bool:
    return BURNING in player.effects or "burn" in player.effects


def damage_factor(player: Player) -> float:
    return _factor(player, "brittle")


def speed_factor(world: World, player: Player) -> float:
    if not player.effects:
        return 1.0
    rules = world.tuning.rules
    slow = rules.volcanic.speed_factor if BURNING in player.effects else 1.0
    boost = rules.pickups.speed_boost_factor if BOOSTED in player.effects else 1.0
    return 0.0 if is_stunned(player) else slow * boost * _factor(player, "slow")


def _factor(player: Player, kind: str) -> float:
    return player.effect_factors.get(kind, 1.0) if kind in player.effects else 1.0
