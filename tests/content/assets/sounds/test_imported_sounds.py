"""A designer's sounds are decoded, refused and cached."""

import os
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from fps.content.assets import asset_files
from fps.content.assets.sounds import imported_sounds, sound_cache, sound_reader
from fps.content.errors import InputError
from fps.content.library import Library
from tests.media import FORMATS, encode, put, strength, tone, with_ogg_checksums, without_length

STEREO = tone(440, 1000)
TITLE_TAG = b"ID3\4\0\0\0\0\1\0" + bytes(128 + 20)  # with padding after it


@pytest.fixture
def decoded(tmp_path):
    def read(raw, mono=False):
        path = imported_sounds.playable_path(put(tmp_path, "sounds/any.wav", raw), mono)
        return soundfile.read(path, always_2d=True)

    return read


@pytest.mark.parametrize("kind", FORMATS)
def test_each_format_keeps_its_length_and_its_sides_whatever_its_name(decoded, kind):
    samples, rate = decoded(encode(STEREO, kind))
    assert (rate, len(samples)) == (24_000, len(STEREO))
    assert strength(samples, 440, rate) == pytest.approx([0.5, 0], abs=0.04)
    assert strength(samples, 1000, rate) == pytest.approx([0, 0.5], abs=0.04)


def test_a_long_mp3_has_no_glitch_between_blocks(decoded):
    source = tone(440, seconds=3)
    assert np.abs(decoded(encode(source, "lossy.mp3"))[0] - source)[2000:-2000].max() < 0.03


def test_an_mp3_with_a_tag_and_no_stated_length_plays_to_its_end(decoded):
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, (4000, 1))  # its first frames are large
    raw = without_length(encode(np.vstack([noise, tone(0, seconds=2)]), "lossy.mp3"))
    samples, rate = decoded(TITLE_TAG + raw + b"TAG" + bytes(125))
    assert len(samples) / rate == pytest.approx(2.2, abs=0.1)


@pytest.mark.parametrize(("kind", "centre"), [("24.wav", 2), ("vorbis.ogg", 1)])
def test_the_centre_of_5_1_goes_to_both_sides_at_full_strength(decoded, kind, centre):
    samples, rate = decoded(encode(tone(*(440 * (n == centre) for n in range(6))), kind))
    assert strength(samples, 440, rate) == pytest.approx([0.5, 0.5], abs=0.05)


@pytest.mark.parametrize("right", [1, -1])
def test_mono_is_as_strong_as_its_sides_even_if_they_are_opposed(decoded, right):
    samples, rate = decoded(encode(tone(440, 440) * [1, right]), mono=True)
    assert strength(samples, 440, rate) == pytest.approx([0.5], abs=0.01)


def patched(raw, start, patch):
    return raw[:start] + patch + raw[start + len(patch) :]


def endless_ogg():
    raw = encode(tone(440, seconds=9), "vorbis.ogg")
    return with_ogg_checksums(patched(raw, raw.rfind(b"OggS") + 6, struct.pack("<q", 2**40)))


def flac_of(frames):
    return patched(encode(STEREO, "lossless.flac"), 22, struct.pack(">I", frames))


REFUSED = {
    "empty": (lambda: b"", "it is empty"),
    "playlist": (lambda: b"#EXTM3U\n#EXTINF:1,\nother.wav\n", "not a WAV, Ogg, FLAC or MP3"),
    "aiff": (lambda: encode(STEREO, ("AIFF", "PCM_16")), "not a WAV"),
    "tagged aiff": (lambda: TITLE_TAG + encode(STEREO, ("AIFF", "PCM_16")), "not a WAV"),
    "no frames": (lambda: encode(STEREO[:0]), "holds no sound"),
    "slow": (lambda: encode(STEREO, rate=2), "rate of 2 Hz"),
    "fast": (lambda: encode(STEREO, rate=2_000_000), "rate of 2,000,000 Hz"),
    "channels": (lambda: encode(tone(*range(64), seconds=0.01)), "64 channels"),
    "nan": (lambda: encode(STEREO * [1, np.nan], "float.wav"), "not numbers"),
    "infinite": (lambda: encode(STEREO + np.inf, "float.wav"), "infinite"),
    "flac bomb": (lambda: flac_of(2**32 - 1), "limit of 128 MiB"),
    "ogg bomb": (endless_ogg, "limit of 128 MiB"),
    "endless": (lambda: flac_of(0), "how long"),
    "cut plain mp3": (lambda: without_length(encode(STEREO, "lossy.mp3"))[:-9], "cut off"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_sound_is_refused_with_its_name_and_a_cure(tmp_path, case, capfd):
    make, problem = REFUSED[case]
    with pytest.raises(InputError, match=rf"bad\.mp3: .*{problem}") as refusal:
        imported_sounds.check(put(tmp_path, "sounds/bad.mp3", make()))
    assert refusal.value.cure
    assert not capfd.readouterr().err


@pytest.mark.parametrize("kind", FORMATS)
def test_a_sound_that_is_cut_off_is_refused(tmp_path, kind):
    raw = encode(STEREO, kind)
    for share in (0.02, 0.5, 0.75):
        with pytest.raises(InputError, match=r"cut off|damaged"):
            imported_sounds.check(put(tmp_path, "sounds/cut.wav", raw[: int(len(raw) * share)]))


def test_too_much_sound_in_one_folder_is_refused_before_any_is_decoded(tmp_path, monkeypatch):
    monkeypatch.delattr(sound_reader, "decode")
    for number in range(3):
        put(tmp_path, f"sounds/long_{number}.flac", flac_of(30_000_000))
    with pytest.raises(InputError, match=r"sounds: .*343 MiB, and the limit is 256 MiB"):
        imported_sounds.check_steps(asset_files.of_folders([tmp_path]))[0]()


def test_the_cache_drops_old_versions_and_mends_a_cut_entry(tmp_path, monkeypatch):
    monkeypatch.setenv("FPS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sound_cache, "MAX_BYTES", 1)
    kept = imported_sounds.playable_path(
        put(tmp_path, "sounds/kept.wav", encode(STEREO)), mono=False
    )
    for hertz in range(100, 105):
        latest = imported_sounds.playable_path(
            put(tmp_path, "sounds/a.wav", encode(tone(hertz))), False
        )
    assert set(latest.parent.iterdir()) == {kept, latest}
    whole = kept.read_bytes()
    os.truncate(kept, 500)
    again = put(tmp_path, "sounds/same.wav", encode(STEREO))
    assert imported_sounds.playable_path(again, mono=False).read_bytes() == whole


def test_sounds_play_when_the_cache_cannot_be_written(tmp_path, monkeypatch, decoded):
    monkeypatch.setenv("FPS_CACHE", str(put(tmp_path, "file", b"").path))
    assert len(decoded(encode(STEREO))[0]) == len(STEREO)


def test_a_track_that_replaces_ours_does_not_get_our_combat_layer(tmp_path):
    put(tmp_path, "sounds/music/shore.mp3", b"")
    assert {"shore_combat", "canyon_combat"} & asset_files.of_folders([tmp_path]).music.keys() == {
        "canyon_combat"
    }


def test_an_entry_in_sounds_toml_needs_only_the_keys_that_differ_from_its_kind(tmp_path):
    put(tmp_path, "sounds/harpoon_shot.wav", encode(STEREO))
    put(tmp_path, "sounds.toml", b"[sound]\nharpoon_shot = { volume = 0.9 }")
    entry = Library.with_overrides(tmp_path).sounds.sound["harpoon_shot"]
    assert (entry.volume, entry.importance, entry.echo) == (0.9, 90, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_cut_and_altered_sounds_and_fonts_never_crash_or_hang(tmp_path):
    count = 96
    command = [sys.executable, "-m", "tests.content.assets.damaged_media", tmp_path, str(count)]
    root = Path(__file__).parents[4]
    result = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    assert count / 10 < int(result.stdout) < count * 0.9
