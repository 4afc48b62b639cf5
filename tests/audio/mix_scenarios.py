"""The scenarios of test_mix.py. Each needs its own process, since OpenAL starts only once."""

import sys
import time
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from msgspec.structs import replace
from panda3d.core import AudioSound, load_prc_file_data

from fps.app.spectator import Spectator
from fps.audio.acoustics import Acoustics
from fps.audio.device import SoundDevice
from fps.audio.mixer import Mixer
from fps.audio.music import MusicPlayer
from fps.audio.sound_request import SoundRequest
from fps.console.console import Console
from fps.content.assets import asset_files
from fps.content.library import Library
from fps.session.session import Session

ORIGIN = 0, 0, 0


def open_mixer():
    """Return a mixer with no window, and the audio manager that it plays on."""
    load_prc_file_data("", "audio-library-name p3openal_audio")
    base = ShowBase(windowType="none")
    manager = base.sfxManagerList[0]
    return Mixer(SoundDevice(base), Library().sounds, Library().settings, lambda *_: None), manager


def one_sound(x, yaw):
    mixer, manager = open_mixer()
    mixer.set_listener(ORIGIN, float(yaw), 0)
    mixer.play("basic_windup", (float(x), 0, 0))
    while mixer._busy:
        time.sleep(0.02)
        mixer.set_listener(ORIGIN, float(yaw), time.monotonic())
        mixer.update()
        mixer._device.update()
    manager.shutdown()


def own_sounds(folder):
    """Play all of a folder's sounds at once, for longer than its music and ambience last."""
    asset_files.use(files := asset_files.of_folders([Path(folder)]))
    mixer, manager = open_mixer()
    mixer.acoustics.is_muffled = lambda pos: pos[0] > 0
    music = MusicPlayer(mixer._device, Library().sounds.music, Library().settings)
    music.update("lagoon", 0, 9)
    mixer.sustain({"air": SoundRequest("waves", is_ambience=True)})
    for name in files.sounds.keys() - asset_files.shipped().sounds.keys() - {"waves"}:
        mixer.play(name, (4 if name == "muffled" else -4, 0, 0), gain=0.3)
    for _ in range(40):
        time.sleep(0.02)
        mixer._device.update()
    assert music.tracks["lagoon"].layers[0].status() == AudioSound.PLAYING
    manager.shutdown()


def end_of_ambience():
    mixer, manager = open_mixer()
    sound = mixer._pool.copies_for(SoundRequest("ambience_shore"))[0].sound
    sound.set_time(sound.length() - 0.2)
    mixer.sustain({"air": SoundRequest("ambience_shore")})
    for _ in range(40):
        time.sleep(0.02)
        mixer.set_listener(ORIGIN, 0, time.monotonic())
        mixer.update()
        mixer._device.update()
    assert mixer._busy
    assert 0.3 < sound.get_time() < sound.length() / 2, sound.get_time()
    manager.shutdown()


def loud_hall(level):
    """Everything that rings sounds at once, beside the ear, with every volume at its highest."""
    mixer, manager = open_mixer()
    session = Session(Library(), autosave=False)
    Console(session, print).run(f'level "{level}"')
    mixer.set_volumes(replace(session.library.settings, master_volume=1.0, effects_volume=1.0))
    mixer.acoustics = Acoustics(world := session.game.world)
    for frame in range(60):
        mixer.set_listener(world.eye, 0, frame / 60)
        mixer.update()
        mixer.play("smg_shot" if frame % 5 else "shotgun_shot")
        for name in ("collapse", "explosion", "door_stop", "emerge") if frame % 30 == 0 else ():
            mixer.play(name, world.player.pos)
        mixer._device.update()
        time.sleep(1 / 60)
    assert any(voice.request.treatment == "hall" for voice in mixer._busy)
    manager.shutdown()


def fight(commands):
    loudest = {f"{bus}_volume": 1.0 for bus in ("master", "effects", "music", "ambience")}
    session = Session(Library(), overrides={"quality": "low", "window_size": (640, 360), **loudest})
    session.window = spectator = Spectator(session, offscreen=True)
    console = Console(session, print)
    for line in commands.split(";"):
        console.run(line)
    spectator.app.sfxManagerList[0].shutdown()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
