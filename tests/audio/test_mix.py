"""Records what OpenAL really mixes, through its wave writer."""

import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from fps.content.assets.catalogue import sound_files
from tests.arena import shipped
from tests.media import FORMATS, encode, put, tone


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

    def run(scenario, *arguments):
        module = "tests.audio.mix_scenarios"
        command = [sys.executable, "-m", module, scenario, *map(str, arguments)]
        subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=90)
        raw = out.read_bytes()
        return np.frombuffer(raw[raw.index(b"data") + 8 :], "<i2").reshape(-1, 2) / 2**15

    return run


def test_a_big_fight_at_full_volume_does_not_clip(arena, record):
    lines = [
        f"level {arena(more='act = 2').path}; god on; hold fire",
        "give smg; give shotgun; give grenade_launcher; give lance; give quencher; give arc",
        "spawn tank 21 6 4; spawn basic 21 8 60; spawn fast 21 12 20; spawn roller 21 9 8",
        "spawn spitter 21 18 4; spawn mortar 14 20 2; spawn kindler 21 16; spawn bulwark 25 7 2",
        *(f"press slot{slot}; wait 0.7" for slot in (2, 3, 4)),
        "spawn bloater 18 2 3; spawn elite_spitter 28 12; equip quencher 3; press slot3; wait 0.6",
        "equip lance 3; wait 0.8; equip arc 3; hold alt_fire; wait 0.7",
        *(f"press slot{slot}; wait 0.7" for slot in (4, 2)),
    ]
    mix = record("fight", ";".join(lines))
    assert 0.3 < np.abs(mix).max() < 0.98
    assert np.sqrt((mix[-len(mix) // 3 :] ** 2).mean()) > 0.04


def test_the_tails_of_a_hall_do_not_make_the_mix_clip(arena, record):
    hall = arena(more="slab = [{ area = [0, 0, 42, 42], bottom = 9, top = 10 }]")
    assert 0.3 < np.abs(record("loud_hall", hall.path)).max() < 0.98


def test_a_sound_is_louder_on_its_own_side_turning_swaps_the_sides_and_distance_lowers_it(record):
    def loudness(x, yaw):
        return np.sqrt((record("one_sound", x, yaw) ** 2).sum(axis=0))

    near, turned, far = loudness(-4, 0), loudness(-4, 180), loudness(-20, 0)
    assert near[0] > 2 * near[1]
    assert turned[1] > 2 * turned[0]
    assert 0 < far[0] < near[0] / 3


def test_a_designers_stereo_effects_are_placed_and_music_and_ambience_stay_stereo(record, tmp_path):
    folder, effects = tmp_path / "mod", dict(zip(FORMATS, range(1000, 3000, 200), strict=False))
    for kind, hertz in effects.items():  # on the right of the file, and played on the left
        put(folder, f"sounds/as{kind}", encode(tone(0, hertz, seconds=0.6), kind))
    put(folder, "sounds/muffled.mp3", encode(tone(120, 4000, seconds=0.6), "lossy.mp3"))
    put(folder, "sounds/music/lagoon.mp3", encode(tone(300, 400), "lossy.mp3"))
    put(folder, "sounds/waves.flac", encode(tone(600, 700), "lossless.flac"))
    mix = record("own_sounds", folder)
    rate = int.from_bytes((tmp_path / "mix.wav").read_bytes()[24:28], "little")
    power, pitches = np.abs(np.fft.rfft(mix, axis=0)) ** 2, np.fft.rfftfreq(len(mix), 1 / rate)

    def heard(hertz):
        """On the left and the right, as the amplitude of a tone that lasts one second."""
        return 2 * np.sqrt(power[np.abs(pitches - hertz) < 30].sum(axis=0) / len(mix) / rate)

    for kind, hertz in effects.items():
        left, right = heard(hertz)
        assert left > max(2 * right, 0.005), kind
    assert heard(120)[1] > max(10 * heard(4000)[1], 0.002)
    for hertz, side in ((300, 0), (400, 1), (600, 0), (700, 1)):
        assert heard(hertz)[side] > max(10 * heard(hertz)[1 - side], 0.01), hertz


def test_ambience_loops_without_a_gap(record):
    sounding = np.flatnonzero(np.abs(record("end_of_ambience")).max(axis=1))
    assert len(sounding) > 20_000
    assert np.diff(sounding).max() < 40  # samples


def test_effects_are_mono_so_that_they_can_be_placed():
    paths = [f.path for files in sound_files().values() for f in files if f.path.suffix == ".wav"]
    assert paths
    for path in paths:
        with wave.open(str(path)) as file:
            assert file.getnchannels() == 1, path


def test_a_sound_that_plays_once_ends_in_silence_and_so_without_a_tick():
    for name, files in sound_files().items():
        if not name.endswith(("_loop", "_spray")):
            for path in (file.path for file in files if file.path.suffix == ".wav"):
                assert abs(int.from_bytes(path.read_bytes()[-2:], "little", signed=True)) < 33, path


def test_every_sound_file_is_listed_in_sounds_toml():
    assert set(shipped().sounds.sound) == set(sound_files())


def test_a_crowd_never_silences_the_players_weapon(arena, screen):
    game = arena(sounds="[mix]\nvoices = 4")
    voices = screen(game).presenter.sound.mixer
    game.do(
        "god on; spawn roller 21 9 5; spawn basic 21 5 30; spawn tank 21 9 3; wait 1.5; press fire"
    )
    assert len(voices._busy) == 4
    assert "pistol_shot" in [voice.name for voice in voices._busy]


def test_a_rollers_loop_moves_to_its_position_on_every_third_tick(arena, screen):
    game = arena()
    mixer = screen(game, quality="low").presenter.sound.mixer
    game.do("spawn roller 21 20; wait 0.1")
    [loop] = [voice for voice in mixer._busy if voice.name == "roller_loop"]
    is_there = game.watch(0.1, lambda game: loop.request.pos == game.world.enemies.pos(0))
    assert sum(is_there[:3]) == 1
    assert is_there[3:] == is_there[:3]
