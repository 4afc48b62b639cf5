"""What comes out of the simulation. An event says what happened, never what to play or draw.

The names of the events and of their fields are public: scripts read them as JSON.
"""

from typing import Literal

from msgspec import Struct

from fps.content.schema.attacks import StatusKind
from fps.core.geometry import Vector


class Event(Struct, tag_field="type", tag=True, kw_only=True):
    tick: int = 0  # set by `World.emit`


class PelletTrace(Struct, frozen=True):
    """Where one pellet went."""

    end: Vector
    hit: Literal["nothing", "surface", "enemy", "armour"]
    normal: Vector


class Shot(Event):
    weapon: str
    auto_aimed: bool
    traces: list[PelletTrace]
    alt: bool = False  # it was the second fire


class ChargeStarted(Event):
    weapon: str
    alt: bool
    seconds: float


class ChargeEnded(Event):
    """A charge was given up before it fired."""


class Chained(Event):
    """A hit leapt from the enemy at the first point to each of the others in turn."""

    weapon: str
    alt: bool
    path: list[Vector]


class Bounced(Event):
    kind: str  # the weapon's or the enemy's
    pos: Vector


class FireStarted(Event):
    kind: str  # the weapon's or the enemy's
    pos: Vector
    radius: float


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


class Dashed(Event):
    direction: tuple[float, float]


class DashRecharged(Event):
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
    weapon: str = ""  # empty for bare hands


class Burned(Event):
    """A burn hurt an enemy."""

    id: int
    kind: str
    damage: int
    weapon: str  # empty if no weapon lit it
    pos: Vector


class Harm(Event):
    """An enemy was hurt, but not by the player."""

    id: int
    kind: str
    damage: int
    by: str  # an ally's or an exploding enemy's kind, "cannon", "meteor" or "crash"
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
    """An enemy began a melee attack, a leap or a dive. `Damage` follows if it hits."""


class Blocked(EnemyEvent):
    """An enemy's armour stopped a shot, at `pos`."""


class Staggered(EnemyEvent):
    """A hit on its weak point, or a core bursting beside it, has stunned an enemy."""


class CoreBurst(EnemyEvent):
    """An enemy was killed through its weak point."""

    radius: float


class StatusStarted(EnemyEvent):
    status: StatusKind


class DeathBlast(EnemyEvent):
    radius: float


class Sortie(EnemyEvent):
    """A flyer left its formation to attack."""


class Dive(EnemyEvent):
    """A flyer is about to dive."""


class BossArrived(EnemyEvent):
    pass


class BossPhase(EnemyEvent):
    phase: int  # from 2


class BossSignal(EnemyEvent):
    pass


class BossPower(EnemyEvent):
    pass


class BossStunned(EnemyEvent):
    pass


class SealBroken(Event):
    """The level's boss died, so the monument can now be used."""


class Fired(EnemyEvent):
    """An enemy fired."""


class BoltBurst(Event):
    pos: Vector
    kind: str = ""  # of the enemy that fired it
    radius: float = 0.0  # of its splash


class ShellWarning(Event):
    """An enemy has lobbed a shell, which will land here."""

    kind: str
    pos: Vector
    radius: float
    seconds: float


class MeteorWarning(Event):
    pos: Vector


class MeteorHit(Event):
    pos: Vector
    radius: float


class AllyLaunched(Event):
    kind: str


class AllyShot(Event):
    kind: str  # or "cannon"
    start: Vector
    end: Vector


class AllyLost(Event):
    kind: str
    pos: Vector
    destroyed: bool  # False if its time ran out or it blew itself up


class PowerUp(Event):
    kind: str


class SecretFound(Event):
    pass


class WaveStarted(Event):
    number: int
    count: int


class WaveCleared(Event):
    number: int


class Damage(EnemyEvent):
    """The player was hurt by an enemy. With the id 0, `kind` is "meteor" or their own weapon."""

    damage: int
    shielded: int  # the part of it that the shield took


class Ablaze(Event):
    """Lava hurt the player."""

    damage: int
    shielded: int


class Resurrection(Event):
    pass


class PlayerKilled(Event):
    cause: str  # an enemy's or a weapon's kind, "meteor", "volcanic", "time" or "console"
    lives: int


class TimeOut(Event):
    pass


class PickObject(Event):
    """The player took a relic."""

    relics: int  # held now


class PickTotem(Event):
    pass


class PickMoney(Event):
    amount: int


class PickWeapon(Event):
    weapon: str
    slot: int


class PickItem(Event):
    """Something went into the inventory."""

    item: str
    count: int


class Moved(Event):
    item: str


class Dropped(Event):
    item: str
    count: int
    pos: Vector


class ItemUsed(Event):
    item: str
    health: int
    shield: int
    rounds: int


class KitFitted(Event):
    item: str
    weapon: str


class Upgraded(Event):
    item: str


class PerkChosen(Event):
    weapon: str
    perk: str


class LevelUp(Event):
    weapon: str
    level: int


class Explosion(Event):
    weapon: str  # or an ally's kind, or "cannon"
    pos: Vector
    radius: float
    alt: bool = False  # it was the weapon's second fire


class TraderMet(Event):
    pass


class Bought(Event):
    item: str
    price: int


class Sold(Event):
    item: str
    price: int


class HealthBoost(Event):
    amount: int


class SpeedBoost(Event):
    pass


class PlaceObjects(Event):
    """The player brought relics to the monument."""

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


class NameFired(Event):
    name: str
    reset: bool


class MoverEvent(Event):
    index: int  # in the state's `movers`
    name: str
    kind: str  # "door", "lift", "collapse", "lava" or "water"
    pos: Vector


class MoverStarted(MoverEvent):
    rising: bool


class MoverStopped(MoverEvent):
    pass


class MoverBlocked(MoverEvent):
    """A mover met a body, and is going back."""


class CollapseWarning(MoverEvent):
    seconds: float


class PickKey(Event):
    name: str


class SwitchUsed(Event):
    index: int  # in the level's list
    name: str
    pos: Vector


class Launched(Event):
    """A jump pad threw someone."""

    pad: int  # its index in the level's list
    id: int | None  # an enemy's, or None for the player
    pos: Vector


class Emerged(EnemyEvent):
    """An enemy that was waiting to be fired has appeared."""


class CheckpointReached(Event):
    index: int  # in the level's list
    pos: Vector


class MessageShown(Event):
    text: str  # as the level has it: a key of [message] in the language files, or the words


class ObjectiveSet(Event):
    text: str  # the same


class Refused(Event):
    reason: str  # a key of [refused] in the language files
    detail: str = ""
