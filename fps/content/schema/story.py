"""The types of story.toml and campaigns.toml, whose scenes are made of camera shots."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.values import (
    Description,
    Fraction,
    Id,
    Period,
    Real,
    Section,
)

StartAndEnd = tuple[Real, Real]  # a value at the start of a camera shot, and at its end


class CameraShot(Section, frozen=True):
    on: Literal["monument", "start", "middle", "spawner", "relic", "enemy"]
    seconds: Period
    yaw: StartAndEnd
    distance: StartAndEnd
    height: StartAndEnd
    look_at: StartAndEnd
    dawn: tuple[Fraction, Fraction] = (0.0, 0.0)
    line: str = ""
    over_map: bool = False


class Story(Section, frozen=True):
    title: Annotated[list[CameraShot], Meta(min_length=1)]
    intro: list[CameraShot]
    ending: Annotated[list[CameraShot], Meta(min_length=1)]
    card: CameraShot
    spare: list[CameraShot] = field(default_factory=list)
    spare_intro: list[CameraShot] = field(default_factory=list)
    spare_card: CameraShot | None = None


StoryEntries = Annotated[list[CameraShot | Description], Meta(max_length=50)]


class Campaign(Section, frozen=True):
    levels: Annotated[list[Id], Meta(min_length=1, max_length=99)]
    name: str = ""
    description: Description = ""
    intro: StoryEntries = field(default_factory=list)
    ending: StoryEntries = field(default_factory=list)
    card: CameraShot | None = None
