"""The options that several commands share, and the library and session that are built from them."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from fps.cli.output import print_error, print_warning
from fps.content.assets import asset_files
from fps.content.checks import misnamed_files
from fps.content.errors import InputError, suggest_correction
from fps.content.languages.tags import closest_language, language_tag
from fps.content.library import Library
from fps.content.schema.settings import MAX_WINDOW_SIDE, MIN_WINDOW_SIZE
from fps.core.time_text import format_position
from fps.core.units import MAX_NUMBER
from fps.session.session_events import (
    ConfigRejected,
    ConfigReloaded,
    PartWritten,
    PlaceFound,
    ReportWritten,
    SessionEvent,
    WarningIssued,
)

if TYPE_CHECKING:  # these import the simulation, which waits until the loading screen is up
    from fps.session.session import Session
    from fps.storage.recordings.recording import Recording

Config = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="PATH",
        help="A folder or a zip of files that override the shipped config/ by key. "
        "Give it several times to stack them, later over earlier.",
    ),
]
Seed = Annotated[
    int, typer.Option(min=0, max=MAX_NUMBER, metavar="N", help="The same seed gives the same game.")
]
Dev = Annotated[
    bool, typer.Option("--dev", help="Turn on the console, the debug overlay and rewind.")
]
Language = Annotated[
    str | None,
    typer.Option(metavar="en|es|NAME", help="The language, for this run: any file in lang/."),
]
Size = Annotated[
    str | None, typer.Option(metavar="WxH", help="The window's size in pixels, for this run.")
]
Quality = Annotated[
    Literal["low", "medium", "high"] | None,
    typer.Option(help="The graphics quality, for this run."),
]


@dataclass(frozen=True)
class GlobalOptions:
    """The options that were given before the command's name."""

    config: list[Path]


def config_paths(context: typer.Context, config: list[Path] | None) -> list[Path]:
    """Return each --config given before the command's name, and then each given after it."""
    global_options = context.find_object(GlobalOptions)
    return [*(global_options.config if global_options else ()), *(config or ())]


def load_library(context: typer.Context, config: list[Path] | None, warns: bool = True) -> Library:
    """Return the config under each --config. The player's own mods are no part of it."""
    library = Library.with_overrides(*config_paths(context, config))
    asset_files.use(library.assets)  # a recording may be played with no session
    if warns:
        warn_of_misnamed_files(library)
    return library


def warn_of_misnamed_files(library: Library) -> None:
    for mistake in misnamed_files.find_mistakes(library):
        print_warning(mistake)


def read_recording(path: Path, library: Library) -> "Recording":
    """Open a recording, and say which of its mods are not in use."""
    from fps.storage import needed_mods
    from fps.storage.recordings import recording_files

    recording = recording_files.read(path)
    if shortfall := needed_mods.check_recording(recording, library):
        print_warning(shortfall.error(path))
    return recording


def create_session(library: Library, overrides: dict[str, Any], autosave: bool = True) -> "Session":
    """Return a session whose errors, config changes and bug reports go to standard error."""
    from fps.session.session import Session

    def print_event(event: SessionEvent) -> None:
        if isinstance(event, WarningIssued | ConfigRejected):
            print_error(event.detail)
        elif isinstance(event, ConfigReloaded):
            for change in event.changes:
                print_error(change)
            for warning in event.warnings:
                print_warning(warning)
        elif isinstance(event, PlaceFound):
            print(*event.lines, sep="\n", file=sys.stderr, flush=True)
        elif isinstance(event, ReportWritten):
            print_error(f"the report is {event.path}")
        elif isinstance(event, PartWritten):
            start, end = format_position(event.start), format_position(event.end)
            print_error(f"the part from {start} to {end} is {event.path}")

    session = Session(library, autosave, verify_start(library, overrides))
    session.listeners.append(print_event)
    return session


def verify_start(library: Library, overrides: dict[str, Any]) -> dict[str, Any]:
    """Raise for a broken config or an unknown language. Return the overrides, with its tag."""
    library.tuning  # noqa: B018 - it is checked as it is loaded
    for check_asset in library.asset_steps():
        check_asset()
    if language := overrides.get("language"):
        return overrides | {"language": _find_language(language, library.languages)}
    return overrides


def setting_overrides(
    language: str | None, size: str | None, quality: str | None
) -> dict[str, Any]:
    """Return the settings that the command line overrides. A value of None overrides nothing."""
    overrides: dict[str, Any] = {"language": language, "quality": quality}
    if size is not None:
        overrides |= {"window_size": _parse_window_size(size), "fullscreen": False}
    return overrides


def _find_language(name: str, languages: list[str]) -> str:
    if tag := closest_language(language_tag(name), languages):
        return tag
    cure = f"{suggest_correction(name, languages)} A mod's language needs its --config."
    raise InputError("--lang", f"there is no language {name!r}", cure)


def _parse_window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})x(\d{1,5})", text.lower())
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if size[0] < MIN_WINDOW_SIZE[0] or size[1] < MIN_WINDOW_SIZE[1] or max(size) > MAX_WINDOW_SIDE:
        cure = f"Write width and height, as in 1280x720, from 320x200 to {MAX_WINDOW_SIDE} a side."
        raise InputError("--size", f"{text!r} is not a window size", cure)
    return size
