"""A video, made by the real command and read back by ffmpeg."""

import subprocess

import numpy as np
import pytest

from fps.app.video.encoder import find_ffmpeg
from tests.cli_process import run_fps


def test_a_video_needs_no_display_and_a_shot_is_seen_and_heard_at_its_time(arena, tmp_path, home):
    arena().do(f"wait 1; press fire; wait 1; record {tmp_path}/shot.replay")
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text("master_volume = 0.0")
    video = tmp_path / "shot.mp4"
    part = "--from", "0.6", "--to", "1.2", "--size", "321x201", "--quality", "low"
    result = run_fps("replay", tmp_path / "shot.replay", *part, "--video", video, DISPLAY=None)
    assert result.returncode == 0, result.stderr

    def decode(*options):
        return subprocess.run([find_ffmpeg(), "-i", video, *options, "-"], capture_output=True)

    picture = decode("-f", "rawvideo", "-pix_fmt", "gray")
    for words in b"h264", b"yuv420p", b"320x200", b"30 fps", b"aac", b"stereo":
        assert words in picture.stderr.partition(b"Output")[0]
    assert video.read_bytes().index(b"moov") < video.read_bytes().index(b"mdat")
    frames = np.frombuffer(picture.stdout, np.uint8).reshape(-1, 200, 320).astype(int)
    changes = np.abs(np.diff(frames, axis=0)).mean(axis=(1, 2))
    assert (len(frames), 1 + np.argmax(changes > changes.max() / 2)) == (18, 12)
    loudness = np.abs(np.frombuffer(decode("-f", "f32le", "-ac", "1").stdout, "<f4"))
    assert loudness[: 48_000 // 3].max() > 0.001  # the ambience and the music
    assert np.argmax(loudness > loudness.max() / 2) / 48_000 == pytest.approx(0.405, abs=0.01)
