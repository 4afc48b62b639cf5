"""The events that a session publishes to its listeners, beside the simulation's own."""

from dataclasses import dataclass, field
from pathlib import Path

from fps.sim.state.commands import Action
from fps.sim.state.events import Event


@dataclass(frozen=True)
class GameStarted:
    """The session has a new game object, after a new level, a new life or a load."""

    loaded: bool


@dataclass(frozen=True)
class TimelineJumped:
    """The game has jumped to another moment of its recording."""


@dataclass(frozen=True)
class ConfigReloaded:
    """The config was read again. The library is a new object, and so may be the game."""

    changes: list[str]
    warnings: list[str] = field(repr=False)  # the flaws of the changed levels; not logged


@dataclass(frozen=True)
class ConfigRejected:
    """A config file has a mistake, and the last good config stays in force."""

    detail: str


@dataclass(frozen=True)
class PlaceFound:
    """`where` was run in a window. Text cannot be copied from that, so the terminal prints it."""

    lines: list[str]  # TOML


@dataclass(frozen=True)
class ReplayTakenOver:
    """A replay has become a live game."""


@dataclass(frozen=True)
class ActionApplied:
    """An action may have changed the game between two ticks."""

    action: Action | None = None


@dataclass(frozen=True)
class GameSaved:
    slot: str  # or the path of a file


@dataclass(frozen=True)
class ReportWritten:
    path: Path


@dataclass(frozen=True)
class PartWritten:
    """The marked part of a replay has been written as a recording."""

    path: Path
    start: int  # its positions in the recording that it was cut from
    end: int


@dataclass(frozen=True)
class SaveDeleted:
    pass


@dataclass(frozen=True)
class OptionsChanged:
    pass


@dataclass(frozen=True)
class WarningIssued:
    """A problem that the player should read about, although the game goes on."""

    reason: str  # a key of [refused] in the language files
    detail: str
    subject: str = field(default="", repr=False)  # if any, a player sees it in place of the detail


_GameChange = (
    Event | GameStarted | TimelineJumped | ConfigReloaded | ReplayTakenOver | ActionApplied
)
SessionEvent = (
    _GameChange
    | GameSaved
    | PartWritten
    | PlaceFound
    | ReportWritten
    | SaveDeleted
    | OptionsChanged
    | ConfigRejected
    | WarningIssued
)
