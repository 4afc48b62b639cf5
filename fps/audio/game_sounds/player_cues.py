"""The sounds of the player's body: footsteps, wounds, statuses, the heartbeat and the clock."""

from collections.abc import Callable

from fps.audio.mixer import Mixer
from fps.audio.sound_request import SoundRequest
from fps.core.geometry import Vector
from fps.core.units import TICK_RATE
from fps.sim import surfaces
from fps.sim.combat import enemy_status
from fps.sim.state import events
from fps.sim.world import World

_LOW_HEALTH = 0.3  # fraction of full health
_COUNTDOWN = 10  # the last seconds of a time limit, each of which has a warning
_OWN_STATUS_GAIN = 1.5  # a status is louder on the player than on an enemy
_HARD_LANDING, _MAX_LANDING_GAIN = 7.0, 1.5  # m/s at which a landing has its full volume
_WHOLE_LANDINGS = {None: "land", "stone": "land", "lava": "land", "water": "land_water"}
_BOTH_FEET, _LANDING_PITCH = 1.7, 0.88  # any other landing is a heavy step on its floor


def is_health_low(world: World) -> bool:
    """Say whether the heart is heard, and the edge of the view is red."""
    return world.player.health <= _LOW_HEALTH * world.tuning.player.body.health


class PlayerCues:
    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer, self._world = mixer, world
        self._footsteps: int | None = None  # as of the last tick
        self._effects = set(world.player.effects)

    def on_damage(self, event: events.Damage) -> None:
        self._mixer.play("shield_hit" if 0 < event.shielded == event.damage else "hurt")
        if event.shielded and not self._world.player.shield:
            self._mixer.play("shield_break")

    def on_landed(self, event: events.Landed) -> None:
        floor = surfaces.footsteps_at(self._world, self._world.player.pos)
        gain = min(event.speed / _HARD_LANDING, _MAX_LANDING_GAIN)
        if floor in _WHOLE_LANDINGS:
            self._mixer.play(_WHOLE_LANDINGS[floor], gain=gain)
        else:
            self._mixer.play("land_body", gain=gain)
            self._mixer.start(
                SoundRequest(f"step_{floor}", None, _BOTH_FEET * gain, _LANDING_PITCH)
            )

    def after_tick(self, footsteps: float, floor_material: Callable[[Vector], str]) -> None:
        world, play = self._world, self._mixer.play
        state, player = world.state, world.player
        previous, self._footsteps = self._footsteps, int(footsteps)
        if previous is not None and previous != self._footsteps and not player.dash_left:
            play(f"step_{surfaces.footsteps_at(world, player.pos) or floor_material(player.pos)}")
        if player.effects.keys() != self._effects:
            for kind in enemy_status.KINDS:
                if kind in player.effects and kind not in self._effects:
                    play(f"status_{kind}", gain=_OWN_STATUS_GAIN)
            self._effects = set(player.effects)
        time_left = state.time_left
        if time_left and time_left <= _COUNTDOWN * TICK_RATE and not time_left % TICK_RATE:
            play("time_warning")
        if not state.tick % TICK_RATE and is_health_low(world):
            play("heartbeat")
