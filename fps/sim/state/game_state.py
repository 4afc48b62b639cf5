"""Everything that a save holds, but for the enemies. Timers are in ticks."""

from typing import Annotated, Literal, Self

from msgspec import Meta, field

from fps.content.schema.tuning import Aim, DifficultyName, Slot
from fps.content.schema.values import Positive, Real, Share, Whole
from fps.core import exact
from fps.core.geometry import Vector
from fps.core.rng import Stream
from fps.core.units import INVENTORY_SLOTS, MAX_ENEMIES, MAX_PICKUPS, MAX_PITCH, WEAPON_SLOTS
from fps.sim.state.actors import Ally, Bolt, Duel, Flight, Meteor, Quake, Tally, Waves
from fps.sim.state.base import Motion, Part, Place, Velocity

Status = Literal["playing", "won", "dead", "game_over"]
SUBTICKS = 1_000_000  # a weapon's cooldown is finer than a tick, so that its rate stays exact


class Gun(Part):
    """One particular weapon."""

    id: str
    magazine: Whole
    reserve: Whole
    cooldown: Annotated[int, Meta(ge=-SUBTICKS, le=2**40)] = 0  # in subticks
    extra_spread: Annotated[float, Meta(ge=0, le=90)] = 0.0
    xp: Whole = 0
    fraction: Share = 0.0  # of a point of damage, carried to its next hit
    kits: list[str] = []


class Stack(Part):
    """Some of one consumable or kit, or a single weapon."""

    id: str
    count: Positive = 1
    gun: Gun | None = None


class Belongings(Part):
    """What the player carries from one level into the next."""

    health: Whole
    shield: Whole = 0
    money: Whole = 0
    xp: Whole = 0
    totem: bool = False
    slot: Slot = 1
    weapons: Annotated[list[Gun | None], Meta(min_length=WEAPON_SLOTS, max_length=WEAPON_SLOTS)] = (
        field(default_factory=lambda: [None] * WEAPON_SLOTS)
    )
    inventory: Annotated[
        list[Stack | None], Meta(min_length=INVENTORY_SLOTS, max_length=INVENTORY_SLOTS)
    ] = field(default_factory=lambda: [None] * INVENTORY_SLOTS)

    def count(self, *kinds: str) -> int:
        """Return how many things of these kinds the inventory holds."""
        return exact.total(stack.count for stack in self.inventory if stack and stack.id in kinds)

    def guns(self) -> list[Gun]:
        """Return every weapon carried: in a weapon slot, then in the inventory."""
        packed = [stack.gun for stack in self.inventory if stack and stack.gun]
        return [*filter(None, self.weapons), *packed]


class Player(Belongings, kw_only=True):
    x: Real
    y: Real
    z: Real
    yaw: Real = 0.0
    pitch: Annotated[float, Meta(ge=-MAX_PITCH, le=MAX_PITCH)] = 0.0
    velocity: tuple[Velocity, Velocity] = (0.0, 0.0)
    rise: Velocity = 0.0
    shove: tuple[Velocity, Velocity] = (0.0, 0.0)  # from being thrown back
    pace: Velocity = 0.0  # the speed last wished for, which sets how hard a stop is
    grounded: bool = True
    edge_grace: Whole = 0
    jump_wish: Whole = 0
    relics: Whole = 0
    at_monument: bool = False
    effects: dict[str, Whole] = {}
    burn_cooldown: Whole = 0
    contact_grace: Whole = 0
    invulnerable: Whole = 0
    reloading: Whole = 0
    swing: Whole = 0
    swing_cooldown: Whole = 0
    swing_hits: list[Whole] = []
    target: Whole | None = None
    target_hidden: Whole = 0

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    @property
    def pos(self) -> Vector:
        return self.x, self.y, self.z

    @property
    def gun(self) -> Gun | None:
        return self.weapons[self.slot - 1]


class Pickup(Part):
    kind: str
    pos: Place
    amount: Positive = 1
    gun: Gun | None = None  # a weapon that was dropped; a new one has none yet
    secret: bool = False
    landing: Place | None = None  # while it glides there from a flyer
    lands_at: Whole = 0  # a tick, or 0 if it never fell


class Projectile(Part):
    weapon: str
    slot: Slot  # from which it was fired; the XP goes to the weapon there, or to another like it
    pos: Place
    velocity: Motion
    damage: Annotated[float, Meta(ge=0, le=1e10)]
    fuse: Annotated[int, Meta(ge=0, le=3600)]


class Sale(Part):
    """Something sold, which can be bought back."""

    stack: Stack
    price: Whole


class Streams(Part):
    """Separate, so that one more shot does not change the loot or the next round."""

    weapons: Stream
    loot: Stream
    ai: Stream
    spawns: Stream
    sky: Stream = field(default_factory=lambda: Stream(0))

    @classmethod
    def seeded(cls, seed: int, attempt: int) -> Self:
        names = cls.__struct_fields__
        return cls(**{name: Stream.named(f"{name} {attempt}", seed) for name in names})


class Run(Part, kw_only=True):
    """What lasts from one level or life to the next."""

    seed: Whole
    difficulty: DifficultyName
    aim: Aim
    lives: Whole
    carried: Belongings  # as they were when this level began
    god: bool = False
    attempt: Whole = 0
    lives_owed: Whole = 0  # lost beyond what this difficulty has; an easier one takes them back


class State(Part, kw_only=True):
    run: Run
    tick: Whole = 0
    status: Status = "playing"
    killed_by: str = ""
    time_left: Whole | None
    kills: Whole = 0
    next_id: Whole = 1
    player: Player
    pickups: Annotated[list[Pickup], Meta(max_length=MAX_PICKUPS)] = []
    projectiles: list[Projectile] = []
    stock: dict[str, Whole] = {}
    sales: Annotated[list[Sale], Meta(max_length=99)] = []  # the latest first
    streams: Streams
    flights: Annotated[list[Flight], Meta(max_length=2 * MAX_ENEMIES)] = []  # some just dead
    duels: Annotated[list[Duel], Meta(max_length=MAX_ENEMIES)] = []
    bolts: list[Bolt] = []
    quakes: list[Quake] = []
    meteors: list[Meteor] = []
    allies: Annotated[list[Ally], Meta(max_length=20)] = []  # the most that the rules can allow
    waves: Waves = field(default_factory=Waves)
    tally: Tally = field(default_factory=Tally)
    boss: Whole = 0  # the id of the level's own, once it has come
    meteor_at: Whole = 0
    cannons_ready_at: Whole = 0

    def duel(self, enemy_id: int) -> Duel | None:
        return next((duel for duel in self.duels if duel.id == enemy_id), None)
