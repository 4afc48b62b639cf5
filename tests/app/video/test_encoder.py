"""Finding ffmpeg, and never leaving half a video."""

import sys

import pytest

from fps.app.video import encoder
from fps.content import paths
from fps.content.errors import InputError

FRAME = bytes(4 * 320 * 200)


def write_program(path, lines):
    path.write_text(f"#!/bin/sh\n{lines}\n")
    path.chmod(0o755)
    return str(path)


def test_a_missing_encoder_names_the_extra_and_one_on_the_path_will_do(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"fps\[video\]"):
        encoder.find_ffmpeg()
    assert write_program(tmp_path / "ffmpeg", "") == encoder.find_ffmpeg()


def test_a_standalone_build_says_where_to_put_an_encoder_and_finds_it_there(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "FROZEN", True)
    monkeypatch.setattr(paths, "DATA", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "elsewhere"))
    with pytest.raises(InputError, match=f"ffmpeg.org, and put it on the PATH or in {tmp_path}"):
        encoder.find_ffmpeg()
    assert write_program(tmp_path / "ffmpeg", "") == encoder.find_ffmpeg()


@pytest.mark.parametrize(
    ("program", "error", "words"),
    [
        ("echo No space left on device; exit 1", None, "No space left"),
        ('case "$*" in *faststart*) exit 9;; esac; cat >/dev/null', None, "exit code 9"),
        ("exec cat >/dev/null", KeyboardInterrupt(), None),
        ("exec cat >/dev/null", OSError(28, "No space left"), "could not be written"),
    ],
)
def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path, program, error, words):
    video = tmp_path / "out" / "bug.mp4"
    video.parent.mkdir()
    video.write_text("old")

    def write():
        ffmpeg = write_program(tmp_path / "ffmpeg", program)
        with encoder.writing_video(ffmpeg, video, (320, 200), 30) as streams:
            streams.picture.write(FRAME)
            if error:
                raise error

    with pytest.raises(InputError if words else KeyboardInterrupt, match=words):
        write()
    assert [path.read_text() for path in video.parent.iterdir()] == ["old"]
