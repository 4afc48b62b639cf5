"""The loops of the player's surroundings: the nearest lava, brazier and burning ground."""

import math

import numpy as np

from fps.audio.game_sounds.nearest import nearest_enemies
from fps.audio.sound_request import SoundRequest, Sustained
from fps.sim.combat import ground_fires
from fps.sim.world import World

_DYING_DOWN = 45  # the last ticks of a ground fire, over which it fades
_BODY_FIRE_GAIN, _BODY_FIRE_PITCH = 0.6, 1.35  # someone alight is a smaller fire


class SurroundingCues:
    def __init__(self, world: World) -> None:
        self._world = world
        self._lava = np.array(world.terrain.layout.spots("~")).reshape(-1, 3)
        braziers = [fixture.pos for fixture in world.terrain.fixtures if fixture.flame_height]
        self._braziers = np.array(braziers).reshape(-1, 3)

    def scenery(self) -> Sustained:
        player = self._world.player
        wanted: Sustained = {}
        if len(self._lava):
            x, y, z = self._lava[np.square(self._lava - player.pos).sum(axis=1).argmin()].tolist()
            wanted["lava"] = SoundRequest("lava_loop", (x, y, z))
        if len(self._braziers):
            x, y, z = self._braziers[np.abs(self._braziers - player.pos).sum(axis=1).argmin()]
            wanted["brazier"] = SoundRequest("fire_loop", (x, y, z + 1))
        return wanted

    def fires(self) -> Sustained:
        """Return the nearest burning ground, and the player or else the nearest enemy alight."""
        world, state, enemies = self._world, self._world.state, self._world.enemies
        wanted: Sustained = {}
        if state.fires:
            fire = min(state.fires, key=lambda fire: math.dist(fire.pos, world.player.pos))
            gain = min((fire.ends_at - state.tick) / _DYING_DOWN, 1.0)
            radius = ground_fires.patch_of(world, fire).radius
            wanted["ground"] = SoundRequest("blaze_loop", fire.pos, gain, near=radius)
        alight = SoundRequest("blaze_loop", None, _BODY_FIRE_GAIN, _BODY_FIRE_PITCH)
        if "burn" in world.player.effects:
            wanted["player alight"] = alight
        elif enemies.statuses_until > state.tick:
            for row in nearest_enemies(world, enemies.burn_until > state.tick, count=1):
                wanted["enemy alight"] = alight._replace(pos=enemies.centre(row))
        return wanted
