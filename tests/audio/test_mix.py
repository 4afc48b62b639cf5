"""Records what OpenAL really mixes, through its wave writer."""

import subprocess
import sys
import wave

import numpy as np
import pytest

from fps.content.assets import sound_files
from tests.arena import shipped

RECORD = """
import sys, time
from panda3d.core import AudioManager, load_prc_file_data
from fps.audio.voices import Voices
from fps.content.library import Library

load_prc_file_data("", "audio-library-name p3openal_audio")
manager = AudioManager.create_AudioManager()
voices = Voices(manager, Library().sounds, lambda *_: None)
voices.set_volumes(Library().settings)
x, yaw = map(float, sys.argv[1:])
voices.listen((0, 0, 0), yaw, 0)
voices.play("basic_windup", (x, 0, 0))
while voices._busy:
    time.sleep(0.02)
    voices.listen((0, 0, 0), yaw, 0)
manager.shutdown()
"""


@pytest.fixture
def loudness(tmp_path, monkeypatch):
    if sys.platform == "darwin":
        pytest.skip("Apple's OpenAL cannot write its mix to a file")
    out = tmp_path / "mix.wav"
    settings = f"[general]\nchannels=stereo\nsample-type=int16\n[wave]\nfile={out}\n"
    (tmp_path / "alsoft.conf").write_text(settings)
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "alsoft.conf"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")

    def record(x, yaw):
        subprocess.run([sys.executable, "-c", RECORD, str(x), str(yaw)], check=True, timeout=60)
        raw = out.read_bytes()
        samples = np.frombuffer(raw[raw.index(b"data") + 8 :], "<i2").reshape(-1, 2) / 2**15
        return np.sqrt((samples**2).sum(axis=0))

    return record


def test_a_sound_is_louder_on_its_own_side_turning_swaps_the_sides_and_distance_lowers_it(loudness):
    near, turned, far = loudness(-4, 0), loudness(-4, 180), loudness(-20, 0)
    assert near[0] > 2 * near[1]
    assert turned[1] > 2 * turned[0]
    assert 0 < far[0] < near[0] / 3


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
    voices = screen(game).presenter._voices
    game.do(
        "god on; spawn roller 21 9 5; spawn basic 21 5 30; spawn tank 21 9 3; wait 1.5; press fire"
    )
    assert len(voices._busy) == 4
    assert "pistol_shot" in [voice.name for voice in voices._busy]


def test_a_roller_is_heard_coming(arena, screen):
    game = arena()
    voices = screen(game).presenter._voices
    game.do("spawn roller 21 20; wait 0.1")
    assert [voice.at for voice in voices._busy if voice.name == "roller_loop"] == [
        game.world.enemies.pos(0)
    ]
