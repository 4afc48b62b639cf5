"""The sounds of the player's body: footsteps, wounds, statuses, the heartbeat and the clock."""

from collections.abc import Callable

from fps.audio.mixer import Mixer
from fps.core.collision_layers import Layer
from fps.core.geometry import Vector
from fps.core.units import TICK_RATE
from fps.sim.combat import enemy_status
from fps.sim.state import events
from fps.sim.world import World

_COUNTDOWN = 10  # the last seconds of a time limit, each of which has a warning
_OWN_STATUS_GAIN = 1.5  # a status is louder on the player than on an enemy


class PlayerCues:
    def __init__(self, mixer: Mixer, world: World, low_health: float) -> None:
        self._mixer, self._world = mixer, world
        self._heartbeat_health = low_health * world.tuning.player.body.health
        self._footsteps: int | None = None  # as of the last tick
        self._effects = set(world.player.effects)

    def on_damage(self, event: events.Damage) -> None:
        self._mixer.play("shield_hit" if 0 < event.shielded == event.damage else "hurt")
        if event.shielded and not self._world.player.shield:
            self._mixer.play("shield_break")

    def after_tick(self, footsteps: float, floor_material: Callable[[Vector], str]) -> None:
        world, play = self._world, self._mixer.play
        state, player = world.state, world.player
        previous, self._footsteps = self._footsteps, int(footsteps)
        if previous is not None and previous != self._footsteps and not player.dash_left:
            molten = world.space.layers_at(player.at, player.z) & Layer.VOLCANIC
            play("step_lava" if molten else f"step_{floor_material(player.pos)}")
        for kind in enemy_status.KINDS:
            if kind in player.effects and kind not in self._effects:
                play(f"status_{kind}", gain=_OWN_STATUS_GAIN)
        self._effects = set(player.effects)
        time_left = state.time_left
        if time_left and time_left <= _COUNTDOWN * TICK_RATE and not time_left % TICK_RATE:
            play("time_warning")
        if player.health <= self._heartbeat_health and not state.tick % TICK_RATE:
            play("heartbeat")
