"""The tables of a level that fire names, or are fired: movers, switches, triggers and the like."""

from typing import Annotated, Literal

from msgspec import Meta

from fps.content.schema.architecture import Faces
from fps.content.schema.values import (
    Area,
    Factor,
    Height,
    HexColour,
    Id,
    Period,
    Positive,
    Seconds,
    Section,
    Size,
    Spot,
    Yaw,
)

Names = Annotated[tuple[Id, ...], Meta(max_length=100)]
MoverSpeed = Annotated[float, Meta(ge=0.01, le=20)]
Text = Annotated[str, Meta(max_length=300)]


class Wired(Section, frozen=True, kw_only=True):
    """The keys that everything with a name has."""

    name: Id | None = None
    fires: Names = ()
    resets: Names = ()
    delay: Seconds = 0.0

    @property
    def is_wired(self) -> bool:
        return bool(self.name or self.fires or self.resets)


class Mover(Wired, frozen=True, kw_only=True):
    area: Area
    speed: MoverSpeed | None = None
    wait: Period | None = None
    material: Faces | Id | None = None


class Door(Mover, frozen=True, kw_only=True):
    key: Id | None = None
    z: Height | None = None
    open: bool = False


class Lift(Mover, frozen=True, kw_only=True):
    low: Height
    high: Height
    automatic: bool = True
    starts_high: bool = False


class Collapse(Mover, frozen=True, kw_only=True):
    bottom: Height
    top: Height
    warning: Seconds | None = None
    arch: Height = 0.0
    breakable: bool = False


class Pool(Mover, frozen=True, kw_only=True):
    low: Height
    high: Height
    liquid: Literal["lava", "water"] = "lava"
    starts_high: bool = False


class DoorKey(Wired, frozen=True, kw_only=True):
    name: Id
    at: Spot
    tint: HexColour = ""


class Switch(Wired, frozen=True, kw_only=True):
    at: Spot
    facing: Yaw | None = None
    shootable: bool = False
    repeats: bool = False


class Trigger(Wired, frozen=True, kw_only=True):
    area: Area | None = None
    z: Height | None = None
    cleared: Id | None = None
    event: str | None = None
    start: bool = False
    count: Positive = 1
    repeats: bool = False
    waits: bool = False


class Pad(Wired, frozen=True, kw_only=True):
    at: Spot
    to: Spot
    arc: Size | None = None
    waits: bool = False


class Checkpoint(Wired, frozen=True, kw_only=True):
    at: Spot
    facing: Yaw | None = None
    waits: bool = False


class Message(Wired, frozen=True, kw_only=True):
    name: Id
    text: Text


class Objective(Wired, frozen=True, kw_only=True):
    name: Id
    text: Text
    at: Spot | None = None


class Light(Wired, frozen=True, kw_only=True):
    at: Spot
    colour: HexColour = "#ffb066"
    radius: Annotated[float, Meta(ge=1, le=40)] = 10.0
    brightness: Factor = 1.0
    lamp: bool = True
    waits: bool = False
