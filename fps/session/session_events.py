"""What a session tells its listeners, beside the simulation's events."""

from dataclasses import dataclass
from pathlib import Path

from fps.sim.state.commands import Action
from fps.sim.state.events import Event


@dataclass(frozen=True)
class Began:
    """The session has another game: a level, a life or a load."""

    loaded: bool


@dataclass(frozen=True)
class Sought:
    """The game has jumped to another moment of its recording."""


@dataclass(frozen=True)
class Retuned:
    """The config was read again. The session has another library, and the game is a new object."""

    changes: list[str]


@dataclass(frozen=True)
class Misread:
    """A config file has a mistake, and the last good config stays in force."""

    detail: str


@dataclass(frozen=True)
class TookOver:
    """A replay has become a game."""


@dataclass(frozen=True)
class Acted:
    """An action may have changed the game between two ticks."""

    action: Action | None = None


@dataclass(frozen=True)
class Saved:
    slot: str  # or path


@dataclass(frozen=True)
class Reported:
    path: Path


@dataclass(frozen=True)
class Deleted:
    pass


@dataclass(frozen=True)
class OptionsChanged:
    pass


@dataclass(frozen=True)
class Trouble:
    """Something that a person should read, although the game goes on."""

    reason: str  # a key of [refused] in the language files
    detail: str


_OfTheGame = Event | Began | Sought | Retuned | TookOver | Acted
News = _OfTheGame | Saved | Reported | Deleted | OptionsChanged | Misread | Trouble
