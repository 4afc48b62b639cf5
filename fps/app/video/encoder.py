"""Has ffmpeg turn frames and samples into an MP4 file that browsers and issue trackers play."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from fps.audio.offline.sound import SAMPLE_RATE
from fps.content import paths
from fps.content.errors import InputError, os_error_reason
from fps.storage.disk import archives
from fps.storage.disk.atomic_files import prepare_target

# Without the matrix and its tags, a player would guess the colours from the picture's size.
_PICTURE_OPTIONS = (
    "-vf vflip,scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709"
    " -c:v libx264 -preset veryfast -crf 22"
)
# The limiter does for a loud fight what OpenAL's own does in the game.
_SOUND_OPTIONS = "-af alimiter=limit=0.9:attack=1:level=false -c:a aac -b:a 192k"
# Each second. Ten seconds at 1280x720 then fit under the 10 MB that an issue tracker may allow.
_MAX_BITS_A_PIXEL = 7
_MAX_REASON_LENGTH = 200  # characters


class VideoStreams(NamedTuple):
    picture: IO[bytes]  # frames of BGRA bytes, bottom row first
    sound: IO[bytes]  # pairs of little-endian 32-bit floats


def find_ffmpeg() -> str:
    """Return the path of ffmpeg, or raise an `InputError` that says how to get it."""
    if paths.FROZEN:
        found = shutil.which("ffmpeg", path=paths.DATA)
        cure = f"Install ffmpeg from ffmpeg.org, and put it on the PATH or in {paths.DATA}."
    else:
        found, cure = None, 'Install the extra fps[video], as in: pip install "fps[video]"'
        with suppress(ImportError, RuntimeError):
            import imageio_ffmpeg

            found = imageio_ffmpeg.get_ffmpeg_exe()
    if found := found or shutil.which("ffmpeg"):
        return found
    raise InputError("--video", "there is no video encoder", cure)


@contextmanager
def writing_video(
    ffmpeg: str, path: Path, size: tuple[int, int], frame_rate: int
) -> Iterator[VideoStreams]:
    """Yield the streams to write to. The file is replaced only once the whole video is made."""
    try:
        target = prepare_target(path)
        with tempfile.TemporaryDirectory(".part", ".", target.parent) as folder:
            picture, sound, whole = (
                str(Path(folder, name)) for name in ("a.mp4", "b.raw", "c.mp4")
            )
            frames = f"-f rawvideo -pix_fmt bgra -s {size[0]}x{size[1]} -r {frame_rate} -i -"
            bits = size[0] * size[1] * _MAX_BITS_A_PIXEL
            encode = [
                *f"{frames} {_PICTURE_OPTIONS} -maxrate {bits} -bufsize {bits}".split(),
                picture,
            ]
            with Path(sound).open("wb") as samples, _running(ffmpeg, encode, path) as pipe:
                yield VideoStreams(pipe, samples)
            join = ["-i", picture, *f"-f f32le -ar {SAMPLE_RATE} -ac 2 -i".split(), sound]
            join += ["-c:v", "copy", *_SOUND_OPTIONS.split(), "-movflags", "+faststart", whole]
            with _running(ffmpeg, join, path):
                pass
            Path(whole).replace(target)
    except OSError as error:
        raise archives.write_error(path, error, "video") from None


@contextmanager
def _running(ffmpeg: str, arguments: list[str], video: Path) -> Iterator[IO[bytes]]:
    """Yield ffmpeg's input, and then wait for it. After an exception it is killed instead."""
    command = [ffmpeg, "-nostdin", "-loglevel", "error", "-xerror", *arguments]
    cure = "Free some space, or install an ffmpeg that has libx264."
    with ExitStack() as cleanup:
        messages = cleanup.enter_context(tempfile.TemporaryFile())
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=messages, stderr=messages
            )
        except OSError as error:
            problem = f"the video encoder cannot be started ({os_error_reason(error)})"
            raise InputError(ffmpeg, problem, "Install it again.") from None
        assert process.stdin
        has_read_all = False
        try:
            with suppress(BrokenPipeError):
                yield process.stdin
                process.stdin.close()
                has_read_all = True
            process.wait()
        finally:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()
        if process.returncode or not has_read_all:
            messages.seek(0)
            said = messages.readline(_MAX_REASON_LENGTH).decode(errors="replace").strip()
            reason = said.rpartition("] ")[2] or f"exit code {process.returncode}"
            raise InputError(video, f"the video encoder failed ({reason})", cure)
