"""Fires one shot of the held weapon: its rounds, aim, spread, multishot and noise."""

from fps.content.schema.weapons import Weapon
from fps.core.geometry import Vector, deflected
from fps.sim.ai import senses
from fps.sim.combat import shots, sources
from fps.sim.player import status
from fps.sim.player.weapons import targeting, weapon_stats
from fps.sim.state.events import Shot
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World


def fire(world: World, player: Player, gun: Gun, attack: Weapon, alt: bool) -> None:
    """The magazine must hold the shot's rounds."""
    tuning, state = world.tuning, world.state
    gun.magazine -= weapon_stats.shot_cost(tuning, gun, attack)
    aim = targeting.shot_aim(world, player, attack)
    barrels = _barrel_directions(world, player, aim.ray)
    spread = weapon_stats.spread(tuning, gun, alt)
    rays = shots.scatter(state.streams.weapons, barrels, attack.pellets, spread)
    source = sources.from_gun(player, gun, alt, aim.auto)
    amount = weapon_stats.damage(tuning, gun, alt)
    pellets = shots.deliver(world, source, attack, world.eye_of(player), rays, amount, aim.on_enemy)
    world.emit(Shot(gun.id, aim.auto, [pellet.trace for pellet in pellets], alt))
    state.tally.shots += 1
    state.tally.hits += shots.land(world, source, attack, pellets)
    grown = min(gun.extra_spread + attack.spread_growth, attack.spread_growth_max)
    gun.extra_spread = max(grown, gun.extra_spread) if alt else grown
    distances = world.enemies.offsets_from(player.at).distance
    senses.alert(world, distances <= tuning.rules.pursuit.hearing)


def _barrel_directions(world: World, player: Player, ray: Vector) -> list[Vector]:
    """Multishot fires a fan of three for the price of one."""
    if status.MULTISHOT not in player.effects:
        return [ray]
    fan = world.tuning.rules.power_ups.fan
    return [ray, deflected(ray, fan, roll=0), deflected(ray, fan, roll=180)]
