"""The player's timers and effects."""

from fps.sim.world import World

BURNING = "burning"
BOOSTED = "speed_boost"
MULTISHOT, RAPID, RESISTANT = "multishot", "rapid_fire", "resistance"


def count_down(world: World) -> None:
    player = world.player
    if player.effects:
        player.effects = {name: left - 1 for name, left in player.effects.items() if left > 1}
    player.burn_cooldown -= player.burn_cooldown > 0
    player.contact_grace -= player.contact_grace > 0
    player.invulnerable -= player.invulnerable > 0


def start(world: World, effect: str, duration: int) -> None:
    if duration:
        world.player.effects[effect] = duration


def speed_factor(world: World) -> float:
    effects, rules = world.player.effects, world.tuning.rules
    slowed = rules.volcanic.speed_factor if BURNING in effects else 1.0
    return slowed * (rules.pickups.speed_boost_factor if BOOSTED in effects else 1.0)
