"""The type of a level file."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, field

from fps.content.errors import KeyPath
from fps.content.schema import machinery
from fps.content.schema.architecture import Faces, Sky, Slab, Storey
from fps.content.schema.encounters import BossEncounter, Horde, HordeTheme, Squadron, StartingKit
from fps.content.schema.machinery import Wired
from fps.content.schema.tuning import DifficultyName
from fps.content.schema.values import ActId, Count, Id, Period, Positive, Section, Spot, Yaw
from fps.core.units import MAX_PICKUPS

T = TypeVar("T")
Tables = Annotated[list[T], Meta(max_length=1000)]


class Spawner(Wired, frozen=True, kw_only=True):
    enemy: Id
    first_round: Period | None = None
    interval: Period | None = None
    count: tuple[Count, Count] | None = None
    waits: bool = False


class Placement(Wired, frozen=True, kw_only=True):
    kind: Id
    at: Spot
    guard: bool = False
    amount: Positive | None = None
    still: bool = False
    secret: bool = False
    facing: Yaw | None = None
    waits: bool = False
    difficulties: tuple[DifficultyName, ...] = ()

    def is_on(self, difficulty: DifficultyName) -> bool:
        return not self.difficulties or difficulty in self.difficulties


class PropPlacement(Section, frozen=True):
    kind: Id
    at: Spot
    turns: Annotated[int, Meta(ge=0, le=3)] = 0


class Level(Section, frozen=True):
    goal: Literal["monument", "clear", "survive", "none"]
    floor: str
    height: str = ""
    name: str = ""
    act: ActId = 1
    time_limit: Annotated[float, Meta(ge=0.1, le=86400)] | None = None
    par: Annotated[float, Meta(ge=1, le=86400)] | None = None
    spawners: dict[str, Spawner] = field(default_factory=dict)
    place: Annotated[list[Placement], Meta(max_length=MAX_PICKUPS)] = field(default_factory=list)
    props: Tables[PropPlacement] = field(default_factory=list)
    squadron: Squadron | None = None
    boss: BossEncounter | None = None
    horde: Horde | None = None
    meteors: Period | None = None
    meteor_calm: Period | None = None
    allies: Annotated[list[Id], Meta(max_length=9)] = field(default_factory=list)
    kit: StartingKit | None = None
    reward: Count = 0
    hints: bool = False
    practice: bool = False
    all_weapons: bool = False
    fixed_levels: bool = False
    facing: Yaw = 0.0
    relics: Annotated[int, Meta(ge=1, le=9)] | None = None
    sky: Sky | None = None
    material: Faces | Id | None = None
    materials: str = ""
    legend: dict[str, Faces | Id] = field(default_factory=dict)
    storey: Annotated[list[Storey], Meta(max_length=100)] = field(default_factory=list)
    slab: Tables[Slab] = field(default_factory=list)
    door: Tables[machinery.Door] = field(default_factory=list)
    lift: Tables[machinery.Lift] = field(default_factory=list)
    collapse: Tables[machinery.Collapse] = field(default_factory=list)
    pool: Tables[machinery.Pool] = field(default_factory=list)
    key: Tables[machinery.DoorKey] = field(default_factory=list)
    switch: Tables[machinery.Switch] = field(default_factory=list)
    trigger: Tables[machinery.Trigger] = field(default_factory=list)
    pad: Tables[machinery.Pad] = field(default_factory=list)
    checkpoint: Tables[machinery.Checkpoint] = field(default_factory=list)
    message: Tables[machinery.Message] = field(default_factory=list)
    objective: Tables[machinery.Objective] = field(default_factory=list)
    light: Tables[machinery.Light] = field(default_factory=list)

    @property
    def horde_themes(self) -> list[HordeTheme]:
        return self.horde.themes if self.horde else []

    def boss_lairs(self) -> Iterator[tuple[KeyPath, Spot]]:
        """Yield each place where a boss can appear, with its key."""
        for key, table in (("boss", self.boss), ("horde", self.horde)):
            for index, lair in enumerate(table.lairs if table else ()):
                yield (key, "lairs", index), lair
