"""What comes out of the simulation. An event says what happened, never what to play or draw."""

from typing import Literal

from msgspec import Struct

from fps.core.geometry import Vector


class Event(Struct, tag_field="type", tag=True, kw_only=True):
    tick: int = 0  # set when it is raised


class Trace(Struct, frozen=True):
    """Where one pellet went."""

    end: Vector
    hit: Literal["nothing", "surface", "enemy"]
    normal: Vector


class Shot(Event):
    weapon: str
    auto_aimed: bool
    traces: list[Trace]


class DryFire(Event):
    weapon: str


class ReloadStarted(Event):
    weapon: str


class Reloaded(Event):
    weapon: str


class WeaponSwitched(Event):
    slot: int


class Swing(Event):
    pass


class Jumped(Event):
    pass


class Landed(Event):
    speed: float


class Attack(Event):
    """The player hurt an enemy: once for each shot or swing, however many pellets landed."""

    id: int
    kind: str
    damage: int
    melee: bool
    weak_point: bool
    pos: Vector


class EnemyKilled(Event):
    id: int
    kind: str
    pos: Vector


class Drop(Event):
    kind: str
    amount: int
    pos: Vector


class EnemyEvent(Event):
    id: int
    kind: str
    pos: Vector


class Noticed(EnemyEvent):
    pass


class WindUp(EnemyEvent):
    pass


class Strike(EnemyEvent):
    """An enemy's blow or leap began. `Damage` follows if it lands."""


class Damage(EnemyEvent):
    damage: int
    shielded: int  # the part of it that the shield took


class Ablaze(Event):
    damage: int
    shielded: int


class Resurrection(Event):
    pass


class PlayerKilled(Event):
    cause: str  # an enemy's kind, "volcanic", "time" or "console"
    lives: int


class TimeOut(Event):
    pass


class PickObject(Event):
    relics: int  # held now


class PickTotem(Event):
    pass


class PickMoney(Event):
    amount: int


class PickWeapon(Event):
    weapon: str
    slot: int


class HealthBoost(Event):
    amount: int


class SpeedBoost(Event):
    pass


class PlaceObjects(Event):
    relics: int
    missing: int


class Win(Event):
    pass


class SpawnWarning(Event):
    spawner: int
    pos: Vector


class SpawnRound(Event):
    spawner: int
    kind: str
    count: int
    pos: Vector


class Refused(Event):
    reason: str  # a key of [refused] in the language files
    detail: str = ""
