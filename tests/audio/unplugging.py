"""The scenarios of test_device.py. Each needs its own process, since OpenAL starts only once."""

import logging
import sys
import time
from pathlib import Path

import numpy as np
from panda3d.core import AudioSound

from fps.app.spectator import Spectator
from fps.audio import device as device_module
from tests.arena import Arena
from tests.audio.speaker import Speaker

TIMEOUT = 30  # seconds; it only bounds a failure


class Game:
    """A game that is drawn offscreen. Its device's clock moves only when it is told to."""

    def __init__(self, folder):
        self.arena = Arena(folder, "...\n.~.\n...\n.@.")
        self.arena.session.change_options(quality="low", window_size=(640, 360), captions=True)
        self.window = self.arena.session.window = Spectator(self.arena.session, offscreen=True)
        self.app, self.sound = self.window.app, self.window.presenter.sound
        self.device, self.now = self.app.sound_device, time.monotonic()
        self.device._clock = lambda: self.now

    def frame(self):
        self.window.before_tick()
        self.window.draw()

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.frame()

    def skip_to_next_try(self):
        self.now += 60
        self.device.update()  # the engine's task does this only every few frames
        for _ in range(3):
            self.frame()

    def playing(self):
        sounds = {voice.name: voice.sound for voice in self.sound.mixer._busy}
        sounds |= {name: piece.layers[0] for name, piece in self.sound.music.tracks.items()}
        return {name for name, sound in sounds.items() if sound.status() == AudioSound.PLAYING}


def lost_twice(folder, speaker):
    speaker.plug_in()
    game = Game(folder)
    for volume in (0, 1):
        speaker.unplug()
        game.wait_until(lambda: not game.device.is_connected)
        assert (game.app.sfxManagerList, game.app.musicManager) == ([], None)
        game.arena.do(f"option master_volume {volume}; press fire")
        game.skip_to_next_try()
        assert not game.device.is_connected
        speaker.plug_in()
        game.skip_to_next_try()
        assert game.playing() >= {"ambience_shore", "lava_loop", "shore"}
        game.sound.mixer.play("win")
        assert "win" in game.playing()
        game.wait_until(lambda: len(speaker.samples()) > 40_000)
        assert (np.abs(speaker.samples()).max() > 0.02) == bool(volume)
    speaker.unplug()
    game.wait_until(lambda: not game.device.is_connected)
    game.app.disable_all_audio()  # as the crash screen does
    speaker.plug_in()
    game.skip_to_next_try()
    assert not game.device.is_connected
    speaker.unplug()


def absent_at_first(folder, speaker):
    game, tries, create = Game(folder), [], device_module._create_manager

    def slow_try():
        tries.append(game.now)
        game.now += 0.02
        return create()

    device_module._create_manager = slow_try
    game.skip_to_next_try()
    game.now += 5
    game.frame()
    assert len(tries) == 1, "a try that holds up a frame is not soon repeated"
    game.skip_to_next_try()
    assert len(tries) == 2
    game.sound.mixer.play("alarm")
    assert game.window.presenter.interface.hud.captions._active
    speaker.plug_in()
    game.skip_to_next_try()
    assert game.playing() >= {"ambience_shore", "lava_loop", "shore"}
    game.wait_until(lambda: np.abs(speaker.samples()).max(initial=0) > 0.01)
    game.app.disable_all_audio()
    game.app.task_mgr.step()
    assert game.device.is_connected, "disabling audio must not count as a lost device"
    game.app.sfxManagerList[0].shutdown()


if __name__ == "__main__":
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(name)s: %(message)s")
    globals()[sys.argv[1]](Path(sys.argv[2]), Speaker(Path(sys.argv[2])))
