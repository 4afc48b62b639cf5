"""`fps diff`: say how two saves, reports or recordings differ."""

from typing import Annotated, NamedTuple

import typer

from fps.cli import options
from fps.cli.output import print_result, print_warning
from fps.content.errors import InputError
from fps.content.languages.tags import ENGLISH
from fps.content.library import Library
from fps.content.loading.file_kinds import FileKind, identify
from fps.content.schema.manifest import ModIds
from fps.content.schema.tuning import Tuning
from fps.session.game_diff import compare
from fps.sim import snapshot
from fps.storage import saves
from fps.storage.disk import archives
from fps.storage.recordings.recording import Keyframe
from fps.storage.recordings.timeline import Timeline

_HELP = "A slot, a save, a report, or a recording, whose end is taken."


class _StoredGame(NamedTuple):
    snapshot: snapshot.Snapshot  # as it was stored, and not adapted to today's tuning
    tuning: Tuning | None  # a save holds none
    mods: ModIds


def diff(
    context: typer.Context,
    first: Annotated[str, typer.Argument(metavar="A", help=_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help="Another.")],
    lists_all: Annotated[
        bool, typer.Option("--all", help="Give every difference a line, however many there are.")
    ] = False,
    config: options.Config = None,
) -> None:
    """Say in a player's terms how two saves or reports differ. Exits 1 if they do."""
    library = options.load_library(context, config)
    library.tuning  # noqa: B018 - a broken config is reported before any file
    before, after = _read(first, library), _read(second, library)
    tuning = after.tuning or library.tuning
    style = compare.make_style(tuning, library.text(ENGLISH), lists_all)
    lines = compare.describe_snapshots(before.snapshot, after.snapshot, tuning, style)
    lines += compare.describe_mods(before.mods, after.mods)
    if before.tuning and after.tuning:
        lines += compare.describe_tunings(before.tuning, after.tuning, style)
    if not lines:
        print_result(f"{first} and {second} are the same game.")
        return
    print_result("\n  ".join([f"From {first} to {second}:", *lines]))
    raise typer.Exit(1)


def _read(reference: str, library: Library) -> _StoredGame:
    path = saves.locate(reference)
    kind = identify(path)
    if kind is FileKind.RECORDING:
        timeline = Timeline.open(options.read_recording(path, library))
        timeline.jump(timeline.recording.length)
        tuning = timeline.game.world.tuning
        return _StoredGame(snapshot.capture(timeline.game), tuning, tuning.mods)
    own_tuning = None
    if kind is FileKind.REPORT and archives.RECORDING in archives.member_names(path):
        recording = options.read_recording(path, library)
        keyframes = [entry for entry in recording.entries if isinstance(entry, Keyframe)]
        own_tuning = recording.restore_game(keyframes[-1]).world.tuning
    try:
        stored = saves.read_snapshot(reference, own_tuning or library.tuning)
    except saves.SaveError as error:
        if error.reason != "save_damaged" or kind is FileKind.REPORT:
            raise
        cure = "Give a slot, a save, a report or a recording."  # and not another save to load
        raise InputError(path, error.problem, cure, error.line, error.key) from None
    if not own_tuning and (shortfall := saves.mod_shortfall(reference, library.mods)):
        print_warning(shortfall.error(path))
    return _StoredGame(stored, own_tuning, saves.read_mods(reference))
