"""Listens to an arena through the real mixer, with nothing drawn."""

from fps.audio.game_sounds.cues import SoundCues
from fps.audio.mixer import Mixer
from fps.core.units import TICK
from fps.session.session_events import ConfigReloaded, GameStarted, TimelineJumped
from fps.sim.state.events import Event


class Ear(Mixer):
    """It stands in for the session's window, and keeps a list of every sound that starts."""

    def __init__(self, device, game):
        library = game.session.library
        super().__init__(device, library.sounds, library.settings, lambda *_: None)
        self.game, self.cues, self.started = game, SoundCues(self), []
        game.session.window = self
        game.session.listeners.append(self._on_event)
        self._on_event(TimelineJumped())

    def before_tick(self):
        world = self.game.world
        self.set_listener(world.eye, world.player.yaw, self._time + TICK)

    def after_tick(self):
        self.update()
        self.cues.after_tick(0.0, lambda _: "stone")

    def names(self, *suffixes):
        """The sounds that have started so far, in order, if they end in one of these."""
        return [sound.name for sound in self.started if sound.name.endswith(suffixes or "")]

    def playing(self, name):
        """The voice that is playing a sound now, if there is one."""
        return next((voice for voice in self._busy if voice.name == name), None)

    def _start(self, voice, request, loop):
        self.started.append(request)
        super()._start(voice, request, loop)

    def _on_event(self, event):
        if isinstance(event, GameStarted | TimelineJumped | ConfigReloaded):
            self.cues.set_world(self.game.world, "ambience_shore")
        elif isinstance(event, Event):
            self.cues.on_event(event)
