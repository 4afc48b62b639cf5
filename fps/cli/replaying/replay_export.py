"""`fps replay --out` and `--video`: write a part of a recording, or a video of it."""

import os
import signal
import sys
from pathlib import Path
from typing import Any

from fps.cli import crashes, options
from fps.cli.output import print_error
from fps.cli.progress_bar import run_with_progress
from fps.cli.replaying.replay_times import TickRange
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.tuning import Tuning
from fps.core.time_text import format_position
from fps.session.replay.retuned_replay import RetunedReplay
from fps.storage.recordings import parts, recording_files
from fps.storage.recordings.recording import Recording

_VIDEO_SUFFIX = ".mp4"
_SIGNAL_EXIT_BASE = 128  # as a shell reports a process that a signal has ended


def check_targets(source: Path, out: Path | None, video: Path | None) -> None:
    """Refuse what cannot or must not be written, before any work is done."""
    for target in filter(None, (out, video)):
        if os.path.exists(target) and source.samefile(target):  # noqa: PTH110 - it never raises
            raise InputError(target, "this is the file being read", "Give another name.")
    if out and out.suffix.lower() == _VIDEO_SUFFIX:
        cure = "Use --video for that, or end the name in .replay."
        raise InputError(out, "--out writes a recording, and not a video", cure)
    if video:
        if video.suffix.lower() != _VIDEO_SUFFIX:
            raise InputError(video, "a video is an MP4 file", f"End its name in {_VIDEO_SUFFIX}.")
        from fps.app.video.encoder import find_ffmpeg

        find_ffmpeg()


def make_part(recording: Recording, span: TickRange, tuning: Tuning | None = None) -> Recording:
    """Return a part of a recording or, with a tuning, what its input does under that."""
    with crashes.exit_on_replay_crash(recording.source):
        if tuning:
            replay = RetunedReplay(recording, tuning, *span)
            positions = (replay.recorded.position - span.start for _ in replay.run())
            run_with_progress("Retuning", positions, span.end - span.start)
            return replay.retuned.recording
        cutter = parts.Cutter(recording, *span)
        run_with_progress("Replaying", cutter.run(), span.end - span.start)
        part, drift = cutter.part, cutter.source.drift
        if drift:
            print_error(
                f"{recording.source} does not play as it was recorded, from"
                f" {format_position(drift.position)}. The part is as it plays now."
            )
        if cutter.crash:
            crash = crashes.summarise_exception(cutter.crash)
            time = format_position(cutter.source.position)
            print_error(
                f"{recording.source}: the game crashes at {time} ({crash}). The part ends there."
            )
    return part


def write_part(part: Recording, span: TickRange, path: Path) -> None:
    recording_files.write(part, path)
    print_error(f"the part from {span} is {path}")


def write_video(
    part: Recording, path: Path, library: Library, overrides: dict[str, Any], frame_rate: int
) -> None:
    from fps.app.video import encoder, renderer  # imported late, since they need the engine
    from fps.audio.offline.device import OfflineDevice

    part = parts.without_crash(part)
    if not part.length:
        raise InputError(part.source, "it has no tick to show", "Give a longer recording.")
    overrides = overrides | renderer.video_options(library.settings, overrides.get("window_size"))
    session = options.create_session(library, overrides, autosave=False)
    settings, device = session.preferences.current, OfflineDevice()
    # An exit removes the unfinished files, which the signal alone would leave.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_SIGNAL_EXIT_BASE + number))
    ffmpeg, size = encoder.find_ffmpeg(), settings.window_size
    with crashes.handle_crashes(session):
        session.open_replay(part)
        with encoder.writing_video(ffmpeg, path, size, frame_rate) as streams:
            app = renderer.open_offscreen(settings, device)
            frames = renderer.VideoRenderer(session, app, device).render(streams, frame_rate)
            run_with_progress("Rendering", frames, part.length)
    print_error(f"the video is {path}")
