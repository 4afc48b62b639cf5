"""Records what OpenAL really mixes, through its wave writer."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from fps.content.assets.catalogue import sound_files
from tests.arena import shipped

RECORD = """
import sys, time
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data
from fps.audio.device import SoundDevice
from fps.audio.voices import Voices
from fps.content.library import Library

load_prc_file_data("", "audio-library-name p3openal_audio")
base = ShowBase(windowType="none")
manager = base.sfxManagerList[0]
voices = Voices(SoundDevice(base), Library().sounds, Library().settings, lambda *_: None)
x, yaw = map(float, sys.argv[1:])
voices.listen((0, 0, 0), yaw, 0)
voices.play("basic_windup", (x, 0, 0))
while voices._busy:
    time.sleep(0.02)
    voices.listen((0, 0, 0), yaw, 0)
    manager.update()
manager.shutdown()
"""
LOOP = """
import time
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data
from fps.audio.device import SoundDevice
from fps.audio.voices import Voices
from fps.content.library import Library

load_prc_file_data("", "audio-library-name p3openal_audio")
base = ShowBase(windowType="none")
manager = base.sfxManagerList[0]
voices = Voices(SoundDevice(base), Library().sounds, Library().settings, lambda *_: None)
sound = voices._pool.copies("ambience_shore")[0].sound
sound.set_time(sound.length() - 0.2)
voices.sustain({"air": ("ambience_shore", None)})
for _ in range(40):
    time.sleep(0.02)
    voices.listen((0, 0, 0), 0, 0)
    manager.update()
assert voices._busy and 0.3 < sound.get_time() < sound.length() / 2, sound.get_time()
manager.shutdown()
"""
FIGHT = """
import sys, time
from fps.app.spectator import Spectator
from fps.console.console import Console
from fps.session.session import Session
from fps.content.library import Library

loudest = {f"{bus}_volume": 1.0 for bus in ("master", "effects", "music", "ambience")}
session = Session(Library(), given={"quality": "low", "window_size": (640, 360), **loudest})
session.watcher = spectator = Spectator(session, offscreen=True)
console = Console(session, print)
for line in sys.argv[1].split(";"):
    console.run(line)
spectator.app.sfxManagerList[0].shutdown()
"""


@pytest.fixture
def record(tmp_path, monkeypatch):
    if sys.platform == "darwin":
        pytest.skip("Apple's OpenAL cannot write its mix to a file")
    out = tmp_path / "mix.wav"
    settings = "[general]\nchannels=stereo\nsample-type=int16\noutput-limiter=false\n"
    settings += f"[wave]\nfile={out}\n"
    (tmp_path / "alsoft.conf").write_text(settings)
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "alsoft.conf"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")

    def run(program, *arguments):
        subprocess.run(
            [sys.executable, "-c", program, *map(str, arguments)], check=True, timeout=90
        )
        raw = out.read_bytes()
        return np.frombuffer(raw[raw.index(b"data") + 8 :], "<i2").reshape(-1, 2) / 2**15

    return run


def test_a_big_fight_at_full_volume_does_not_clip(arena, record):
    lines = [
        f"level {arena(more='act = 2').path}; god on; hold fire",
        "give smg; give shotgun; give grenade_launcher",
        "spawn tank 21 6 4; spawn basic 21 8 60; spawn fast 21 12 20; spawn roller 21 9 8",
        *(f"press slot{slot}; wait 0.7" for slot in (2, 3, 4, 2, 4, 3, 2, 4)),
    ]
    mix = record(FIGHT, ";".join(lines))
    assert 0.3 < np.abs(mix).max() < 0.98
    assert np.sqrt((mix[-len(mix) // 3 :] ** 2).mean()) > 0.04


def test_a_sound_is_louder_on_its_own_side_turning_swaps_the_sides_and_distance_lowers_it(record):
    def loudness(x, yaw):
        return np.sqrt((record(RECORD, x, yaw) ** 2).sum(axis=0))

    near, turned, far = loudness(-4, 0), loudness(-4, 180), loudness(-20, 0)
    assert near[0] > 2 * near[1]
    assert turned[1] > 2 * turned[0]
    assert 0 < far[0] < near[0] / 3


def test_ambience_goes_round_its_end_without_a_gap(record):
    sounding = np.flatnonzero(np.abs(record(LOOP)).max(axis=1))
    assert len(sounding) > 20_000
    assert np.diff(sounding).max() < 40  # samples


def test_effects_are_mono_so_that_they_can_be_placed():
    paths = [path for paths in sound_files().values() for path in paths if path.suffix == ".wav"]
    assert paths
    for path in paths:
        with wave.open(str(path)) as file:
            assert file.getnchannels() == 1, path


def test_every_sound_has_its_place_in_the_mix():
    assert set(shipped().sounds.sound) == set(sound_files())


def test_a_crowd_never_silences_the_players_weapon(arena, screen):
    game = arena(sounds="[mix]\nvoices = 4")
    voices = screen(game).presenter.sound.voices
    game.do(
        "god on; spawn roller 21 9 5; spawn basic 21 5 30; spawn tank 21 9 3; wait 1.5; press fire"
    )
    assert len(voices._busy) == 4
    assert "pistol_shot" in [voice.name for voice in voices._busy]


def test_a_roller_is_heard_coming(arena, screen):
    game = arena()
    voices = screen(game).presenter.sound.voices
    game.do("spawn roller 21 20; wait 0.1")
    assert [voice.at for voice in voices._busy if voice.name == "roller_loop"] == [
        game.world.enemies.pos(0)
    ]
