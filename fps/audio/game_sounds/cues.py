"""Turns a game into sound: it hands each event to its cue, and gathers what the state sustains."""

from collections.abc import Callable
from typing import Any

from fps.audio.acoustics import Acoustics
from fps.audio.game_sounds import event_sounds
from fps.audio.game_sounds.enemy_cues import VOICE_PARTS, EnemyCues
from fps.audio.game_sounds.machinery_cues import MachineryCues
from fps.audio.game_sounds.player_cues import PlayerCues
from fps.audio.game_sounds.surroundings import SurroundingCues
from fps.audio.game_sounds.threats import ThreatCues
from fps.audio.game_sounds.weapon_cues import WeaponCues
from fps.audio.mixer import Mixer
from fps.audio.sound_request import SoundRequest, Sustained
from fps.core.geometry import Vector
from fps.sim.state import events
from fps.sim.world import World

_SUSTAIN_TICKS = 3  # between two readings of the state, unless an event calls for one sooner


class SoundCues:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer

    def set_world(self, world: World, ambience: str) -> None:
        """Follow another game. All state is set here, so that none is left from the last game."""
        self._world, self._ambience = world, ambience
        self._player = PlayerCues(self._mixer, world)
        self._weapons = weapons = WeaponCues(self._mixer, world)
        self._enemies = enemies = EnemyCues(self._mixer, world)
        self._machinery = machinery = MachineryCues(self._mixer, world)
        self._mixer.acoustics = Acoustics(world)
        self._threats, self._surroundings = ThreatCues(world), SurroundingCues(world)
        self._ticks_to_sustain = 0
        self.handlers: dict[type[events.Event], Callable[[Any], None]] = {
            **dict.fromkeys(event_sounds.SOUNDS, self._play_event_sounds),
            **dict.fromkeys(event_sounds.SUSTAINED, self._note_new_sustained),
            **dict.fromkeys(VOICE_PARTS, enemies.on_voice),
            events.Shot: weapons.on_shot,
            events.Attack: weapons.on_hit,
            events.Blocked: weapons.on_blocked,
            events.Explosion: weapons.on_explosion,
            events.Fired: enemies.on_fired,
            events.BoltBurst: enemies.on_bolt_burst,
            events.DeathBlast: enemies.on_death_blast,
            events.Harm: enemies.on_harm,
            events.EnemyKilled: enemies.on_killed,
            events.Damage: self._player.on_damage,
            events.Landed: self._player.on_landed,
            events.MoverStarted: machinery.on_started,
            events.MoverStopped: machinery.on_stopped,
            events.MoverBlocked: machinery.on_stopped,
            events.SwitchUsed: machinery.on_switch,
            events.Launched: machinery.on_launched,
            events.Emerged: machinery.on_emerged,
            events.NameFired: machinery.on_name_fired,
        }
        # A loop that both games have keeps playing, or holding the rewind key would stutter it.
        self._mixer.stop_game_sounds(keep=self._sustained(paused=False))

    def on_event(self, event: events.Event) -> None:
        if handler := self.handlers.get(type(event)):
            handler(event)
        if type(event) in event_sounds.INTERRUPTIONS:
            self._ticks_to_sustain = 0

    def after_tick(self, footsteps: float, floor_material: Callable[[Vector], str]) -> None:
        """Play the sounds that no event announces."""
        if self._world.playing:
            self._mixer.acoustics.after_tick()
            self._player.after_tick(footsteps, floor_material)
            self._weapons.after_tick()
            self._enemies.after_tick()
        self._ticks_to_sustain -= 1
        if self._ticks_to_sustain <= 0:
            self.update_sustained(paused=False)

    def play_weather(self, name: str) -> None:
        self._mixer.play(name, gain=self._weather_gain())

    def update_sustained(self, paused: bool) -> None:
        """Start, move and stop the loops and the timed sounds."""
        self._ticks_to_sustain = _SUSTAIN_TICKS
        self._mixer.sustain(self._sustained(paused))

    def _sustained(self, paused: bool) -> Sustained:
        ambience = SoundRequest(self._ambience, gain=self._weather_gain(), is_ambience=True)
        wanted: Sustained = {self._ambience: ambience}
        if shelter := self._mixer.acoustics.shelter:
            wanted["room"] = SoundRequest("room_loop", gain=shelter)
        if paused:
            return wanted
        wanted |= self._surroundings.scenery() | self._enemies.dying_bosses()
        if self._world.playing:
            wanted |= self._weapons.sustained()
            wanted |= self._threats.sustained(self._mixer.config)
            wanted |= self._enemies.sustained()
            wanted |= self._surroundings.fires()
            wanted |= self._machinery.sustained()
        return wanted

    def _weather_gain(self) -> float:
        return 1 - (1 - self._mixer.config.mix.weather_indoors) * self._mixer.acoustics.shelter

    def _play_event_sounds(self, event: events.Event) -> None:
        for request in event_sounds.SOUNDS[type(event)](self._world, event):
            self._mixer.start(request)

    def _note_new_sustained(self, _event: events.Event) -> None:
        self._ticks_to_sustain = 0
