"""`fps replay`: show a recording, check it, cut it or make a video of it."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fps.cli import crashes, options
from fps.cli.replaying import replay_export, replay_retune, replay_verify
from fps.cli.replaying.replay_times import TickRange, choose_range
from fps.content.schema.tuning import Tuning
from fps.session.replay.playback import Playback
from fps.session.session import Session
from fps.storage.recordings import recording_files
from fps.storage.recordings.recording import Recording


def replay(
    context: typer.Context,
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A recording or a report. Default: the last game."),
    ] = None,
    verify: Annotated[
        bool,
        typer.Option(
            "--verify", help="Replay with no window, and name the first tick that differs."
        ),
    ] = False,
    retune: Annotated[
        bool,
        typer.Option("--retune", help="Play its input under today's tuning, and not its own."),
    ] = False,
    start: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="TIME", help="Begin here: 90, 1:30, or -10 to count from the end."
        ),
    ] = None,
    end: Annotated[
        str | None, typer.Option("--to", metavar="TIME", help="Stop here, or +10 after --from.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write that part as a recording of its own.")
    ] = None,
    video: Annotated[
        Path | None,
        typer.Option(metavar="FILE.mp4", help="Render it with sound. This needs no display."),
    ] = None,
    frame_rate: Annotated[
        Literal["30", "60"], typer.Option(help="The video's frames a second.")
    ] = "30",
    dev: options.Dev = False,
    lang: options.Language = None,
    size: options.Size = None,
    quality: options.Quality = None,
    config: options.Config = None,
) -> None:
    """Show a recording, with its own level and tuning. --verify exits 1 if it plays differently."""
    library = options.load_library(context, config)
    overrides = options.setting_overrides(lang, size, quality)
    file = file or recording_files.latest()
    recording = options.read_recording(file, library)
    span = choose_range(recording, start, end)
    tuning = library.tuning if retune else None
    if library.layers and not retune:
        replay_retune.warn_of_unused_tuning(recording, library)
    if out or video:
        replay_export.check_targets(file, out, video)
        part = replay_export.make_part(recording, span, tuning)
        if out:
            replay_export.write_part(part, span, out)
        if video:
            replay_export.write_video(part, video, library, overrides, int(frame_rate))
    if verify:
        passed = (
            replay_retune.verify_retuned(recording, span, library)
            if tuning
            else replay_verify.verify(recording, span)
        )
        raise typer.Exit(0 if passed else 1)
    if not (out or video):
        session = options.create_session(library, overrides)
        session.dev = dev
        _show(session, recording, span, tuning)


def _show(session: Session, recording: Recording, span: TickRange, tuning: Tuning | None) -> None:
    """With a tuning, only the part is made, and it keeps the times that it had."""
    has_start, has_end, origin = span.start > 0, span.end < recording.length, 0
    if tuning:
        recording, origin = replay_export.make_part(recording, span, tuning), span.start
    with crashes.handle_crashes(session):
        session.open_replay(recording)
        playback = Playback(session, origin, is_retuned=tuning is not None)
        if has_start:
            playback.marks.set_start(span.start - origin)
            playback.seek(span.start - origin)
            playback.apply_seek()
        if has_end:
            playback.marks.set_end(min(span.end - origin, recording.length))
        from fps.app.startup import Startup  # imported late, since --verify needs no engine

        Startup().run(session, playback)
