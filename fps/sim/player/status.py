"""The player's status effects and damage timers."""

from fps.sim.state.commands import Command
from fps.sim.state.game_state import Player
from fps.sim.world import World

# The keys of `Player.effects`.
BURNING = "burning"
BOOSTED = "speed_boost"
MULTISHOT = "multishot"
RAPID_FIRE = "rapid_fire"
RESISTANT = "resistance"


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


def speed_factor(world: World, player: Player) -> float:
    rules = world.tuning.rules
    slow = rules.volcanic.speed_factor if BURNING in player.effects else 1.0
    boost = rules.pickups.speed_boost_factor if BOOSTED in player.effects else 1.0
    return slow * boost
