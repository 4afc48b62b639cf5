"""Mixing sound with no device."""

import wave

import numpy as np
import pytest
from panda3d.core import AudioSound

from fps.audio.offline.device import OfflineDevice


@pytest.fixture
def tone(tmp_path):
    """A tenth of a second at 441 Hz and half of full scale, playing on a device."""
    with wave.open(str(tmp_path / "tone.wav"), "wb") as file:
        file.setparams((1, 2, 44_100, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(4400) * np.pi / 50) * 2**14).astype("<i2").tobytes())
    device = OfflineDevice()
    sound = device.load(tmp_path / "tone.wav", streamed=False)
    device.play(sound, streamed=False)
    return device, sound


# The gains were measured from OpenAL Soft's wave writer.
@pytest.mark.parametrize(
    ("offset", "gains"),
    [
        ((0, 0, 0), (0.596, 0.596)),
        ((0, 8, 0), (0.149, 0.149)),
        ((0.5, 0.866, 0), (0.214, 0.921)),
        ((-1, 0, 0), (1, 0)),
        ((0.707, -0.707, 0), (0.079, 0.786)),
        ((0.707, 0, 0.707), (0.146, 0.854)),
    ],
)
def test_a_sound_is_as_loud_in_each_speaker_as_it_is_in_the_game(tone, offset, gains):
    device, sound = tone
    sound.set_3d_attributes(*offset, 0, 0, 0)
    sound.set_3d_min_distance(2)
    assert 2 * device.mix(0.05).max(axis=0) == pytest.approx(gains, abs=0.003)


def test_a_sound_played_twice_as_fast_is_an_octave_up_and_ends_in_half_the_time(tone):
    device, sound = tone
    sound.set_play_rate(2)
    heard = device.mix(1)[:, 0]
    assert np.abs(np.fft.rfft(heard)).argmax() == pytest.approx(882, abs=1)
    assert np.flatnonzero(heard).max() == pytest.approx(2394, abs=2)
    assert sound.status() == AudioSound.READY


def test_a_loop_has_no_seam_and_plays_until_it_is_stopped(tone):
    device, sound = tone
    sound.set_loop(True)
    heard = np.concatenate([device.mix(1 / 60) for _ in range(20)])[:, 0]
    expected = 0.298 * np.sin(np.arange(len(heard)) * 2 * np.pi * 441 / 48_000)
    assert np.abs(heard - expected).max() < 0.001
    sound.stop()
    assert not device.mix(0.1).any()
