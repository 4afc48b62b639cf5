"""What goes into the simulation: a command for each tick, and actions between ticks."""

import math
from enum import IntEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import Positive, Real, Whole
from fps.core.geometry import clamp
from fps.core.units import MAX_NUMBER, MAX_PITCH


class Button(IntEnum):
    """One bit each. Not an IntFlag, whose operators are many times slower than an int's."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return 1 << count

    FORWARD = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    SPRINT = auto()
    JUMP = auto()
    FIRE = auto()
    RELOAD = auto()
    MELEE = auto()
    INTERACT = auto()
    SLOT1 = auto()
    SLOT2 = auto()
    SLOT3 = auto()
    SLOT4 = auto()
    HEAL = auto()
    SHIELD = auto()
    CANNONS = auto()
    WING_FORWARD = auto()
    WING_BACK = auto()
    WING_LEFT = auto()
    WING_RIGHT = auto()
    WING_FIRE = auto()


SLOT_BUTTONS = (Button.SLOT1, Button.SLOT2, Button.SLOT3, Button.SLOT4)


class Command(Struct, frozen=True):
    """What the player does during one tick."""

    yaw: float = 0.0
    pitch: float = 0.0
    held: int = 0  # Button bits
    pressed: int = 0  # those of `held` that went down since the last tick


def settled(yaw: float, pitch: float) -> tuple[float, float]:
    """Return angles within their range and in whole hundredths, as the state keeps them."""
    return round(math.fmod(yaw, 360.0), 2), round(clamp(pitch, -MAX_PITCH, MAX_PITCH), 2)


class _Tagged(Struct, frozen=True, tag=True):
    """Recordings hold an action by its class's name and its fields, so those must stay."""


class Look(_Tagged, frozen=True):
    yaw: Real
    pitch: Real


class Teleport(_Tagged, frozen=True):
    at: complex


class Spawn(_Tagged, frozen=True):
    kind: str
    at: complex
    count: Positive = 1
    still: bool = False


class Give(_Tagged, frozen=True):
    item: str
    count: Whole = 1


Figure = Literal["health", "shield", "money", "lives", "time_left", "weapon_xp"]


class SetFigure(_Tagged, frozen=True):
    figure: Figure
    value: Annotated[float, Meta(ge=0, le=MAX_NUMBER)]


class SetAim(_Tagged, frozen=True):
    aim: Aim


class SetDifficulty(_Tagged, frozen=True):
    difficulty: DifficultyName


class SetGod(_Tagged, frozen=True):
    on: bool


class Handling(_Tagged, frozen=True):
    """Something done with what is carried at a place; rules/inventory.py numbers them."""

    place: int


class Move(Handling, frozen=True):
    """Move, swap, stack or equip."""

    to: int


class Use(Handling, frozen=True):
    onto: int | None = None  # the weapon for a kit; the held one unless given


class Unequip(Handling, frozen=True):
    pass


class Discard(Handling, frozen=True):
    count: Positive = 1


class Sell(Handling, frozen=True):
    pass


class Buy(_Tagged, frozen=True):
    item: str


class BuyBack(_Tagged, frozen=True):
    index: int  # among the sales, the latest first


Setup = Look | Teleport | Spawn | Give | SetFigure | SetAim | SetDifficulty | SetGod
Action = Setup | Move | Use | Unequip | Discard | Sell | Buy | BuyBack
