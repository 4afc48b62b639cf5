"""What goes into the simulation: a command for each tick, and actions between ticks."""

import math
from enum import IntEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import LargeCount, Positive, Real
from fps.core.geometry import clamp
from fps.core.units import MAX_NUMBER, MAX_PITCH

_CLEAR_ROUNDING = 0.499  # hundredths from a whole number of them, within which there is no tie


class Button(IntEnum):
    """Each button is one bit. This is not an IntFlag, whose operators are many times slower."""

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
    ALT_FIRE = auto()
    DASH = auto()


SLOT_BUTTONS = (Button.SLOT1, Button.SLOT2, Button.SLOT3, Button.SLOT4)


class Command(Struct, frozen=True):
    """What the player does during one tick."""

    yaw: float = 0.0
    pitch: float = 0.0
    held: int = 0  # Button bits
    pressed: int = 0  # the held buttons that went down since the last tick


def quantise_look(yaw: float, pitch: float) -> tuple[float, float]:
    """Return view angles as the state keeps them: in range, and in hundredths of a degree."""
    return _hundredths(math.fmod(yaw, 360.0)), _hundredths(clamp(pitch, -MAX_PITCH, MAX_PITCH))


def _hundredths(degrees: float) -> float:
    """Rounding to decimals is slow, and is needed only to settle a near tie."""
    count = math.floor(degrees * 100 + 0.5)
    is_clear = math.fabs(degrees * 100 - count) < _CLEAR_ROUNDING
    return math.copysign(count / 100, degrees) if is_clear else round(degrees, 2)


class _Tagged(Struct, frozen=True, tag=True):
    """An action. Recordings store its tag, which is its class's name unless given, and its keys."""


class Look(_Tagged, frozen=True):
    yaw: Real
    pitch: Real


class Teleport(_Tagged, frozen=True, omit_defaults=True):
    at: complex
    z: Real | None = None  # onto the highest floor at or below this, or else the lowest


class Spawn(_Tagged, frozen=True):
    kind: str
    at: complex
    count: Positive = 1
    still: bool = False
    z: Real | None = None


class Give(_Tagged, frozen=True):
    item: str
    count: LargeCount = 1


Stat = Literal["health", "shield", "money", "lives", "time_left", "weapon_xp"]


class SetStat(_Tagged, frozen=True, tag="SetFigure"):
    stat: Stat = field(name="figure")
    value: Annotated[float, Meta(ge=0, le=MAX_NUMBER)]


class SetAim(_Tagged, frozen=True):
    aim: Aim


class SetDifficulty(_Tagged, frozen=True):
    difficulty: DifficultyName


class SetGod(_Tagged, frozen=True):
    on: bool


class SetNoclip(_Tagged, frozen=True):
    on: bool


class FireName(_Tagged, frozen=True):
    name: str


class SlotAction(_Tagged, frozen=True):
    """An action on what is in a slot. player/items/inventory.py explains how slots are numbered."""

    slot: int = field(name="place")


class Move(SlotAction, frozen=True):
    """Move, swap, stack or equip."""

    to: int


class Use(SlotAction, frozen=True):
    onto: int | None = None  # the slot of the weapon that gets a kit; None is the held weapon


class Unequip(SlotAction, frozen=True):
    pass


class Discard(SlotAction, frozen=True):
    count: Positive = 1


class Sell(SlotAction, frozen=True):
    pass


class ChoosePerk(SlotAction, frozen=True):
    perk: str


class Buy(_Tagged, frozen=True):
    item: str


class BuyBack(_Tagged, frozen=True):
    index: int  # into the list of sales, which has the latest first


SetupAction = (
    Look
    | Teleport
    | Spawn
    | Give
    | SetStat
    | SetAim
    | SetDifficulty
    | SetGod
    | SetNoclip
    | FireName
)
Action = SetupAction | Move | Use | Unequip | Discard | Sell | ChoosePerk | Buy | BuyBack
