"""The circles of ground that the bot keeps out of: marked spots, fires and death blasts."""

import math
from typing import NamedTuple

from fps.bot.fighting import situation
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import xy
from fps.core.units import TICK, ticks
from fps.sim.combat import ground_fires, sources
from fps.sim.world import World

_RANGE = 8.0  # metres from the bot to the edge of a zone that matters
# Metres of clearance that the bot wants.
_BURST_MARGIN = 1.5
_FIRE_MARGIN = 0.4


class DangerZone(NamedTuple):
    centre: complex
    radius: float  # of the harm
    margin: float
    seconds_left: float  # until it hurts; infinite if that waits on something else

    def depth(self, at: complex) -> float:
        """Return how far a point is inside the zone and its margin. Outside, it is negative."""
        return self.radius + self.margin - exact.length(at - self.centre)


def find(world: World, reaction_time: float) -> list[DangerZone]:
    """Return the zones near the bot that it has had time to notice."""
    noticed_until = world.state.tick - ticks(reaction_time)
    zones = [
        *_meteors(world, noticed_until),
        *_shells(world, noticed_until),
        *_fires(world),
        *_death_blasts(world, noticed_until),
    ]
    return [zone for zone in zones if zone.depth(world.player.at) > -_RANGE]


def _meteors(world: World, noticed_until: int) -> list[DangerZone]:
    rules, tick = world.tuning.rules.meteors, world.state.tick
    return [
        DangerZone(xy(meteor.impact), rules.radius, _BURST_MARGIN, (meteor.lands_at - tick) * TICK)
        for meteor in world.state.meteors
        if meteor.lands_at - ticks(rules.warning) <= noticed_until
    ]


def _shells(world: World, noticed_until: int) -> list[DangerZone]:
    zones = []
    for shell in world.state.bolts:
        if shell.mark and shell.born_at <= noticed_until:
            attack = sources.attack_of(world.tuning, shell.source)
            fire_radius = attack.ground_fire.radius if attack.ground_fire else 0
            radius = max(attack.splash_radius, fire_radius)
            seconds_left = (shell.lands_at - world.state.tick) * TICK
            zones.append(DangerZone(xy(shell.mark), radius, _BURST_MARGIN, seconds_left))
    return zones


def _fires(world: World) -> list[DangerZone]:
    return [
        DangerZone(xy(fire.pos), ground_fires.patch_of(world, fire).radius, _FIRE_MARGIN, 0.0)
        for fire in world.state.fires
        if sources.mask_of(fire.source) & Layer.PLAYER
    ]


def _death_blasts(world: World, noticed_until: int) -> list[DangerZone]:
    """Any stray shot can set one off, so it is a danger even before it swells."""
    enemies, tick, zones = world.enemies, world.state.tick, []
    for row in situation.blast_rows(world):
        spec, bursts_at = enemies.spec(row), enemies.strike_from.item(row)
        assert spec.death_blast
        is_swelling = spec.self_destructs and bursts_at >= tick
        is_noticed = is_swelling and bursts_at - ticks(spec.windup) <= noticed_until
        seconds_left = (bursts_at - tick) * TICK if is_noticed else math.inf
        radius = spec.death_blast.radius
        zones.append(DangerZone(enemies.at.item(row), radius, _BURST_MARGIN, seconds_left))
    return zones
