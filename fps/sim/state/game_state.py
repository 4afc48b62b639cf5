"""Everything that a save holds, except the enemies. Timers count ticks."""

from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, UnsetType, field

from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import Count, Factor, Fraction, LargeCount, Positive, Real
from fps.content.schema.weapons import Slot
from fps.core import exact
from fps.core.geometry import Vector
from fps.core.rng import RandomStream
from fps.core.units import (
    INVENTORY_SLOTS,
    MAX_ENEMIES,
    MAX_FIRES,
    MAX_PICKUPS,
    MAX_PITCH,
    WEAPON_SLOTS,
)
from fps.sim.state.attacks import DamageSource, Fire, PendingBlast, Projectile, Tether
from fps.sim.state.base import Position, SignedSpeed, StateStruct
from fps.sim.state.entities import (
    Ally,
    BossDeath,
    BossState,
    FlyerState,
    Meteor,
    ShockWave,
    Tally,
    WaveState,
)
from fps.sim.state.machinery import Machinery

Status = Literal["playing", "won", "dead", "game_over"]
SUBTICKS = 1_000_000  # in a tick. Weapon cooldowns count these, so that fire rates are exact
_MAX_ALLIES = 20  # the largest `allies.most` that the rules allow


class Gun(StateStruct):
    """A weapon that someone owns, with its own rounds, XP and kits."""

    id: str
    magazine: LargeCount
    reserve: LargeCount
    cooldown: Annotated[int, Meta(ge=-SUBTICKS, le=2**40)] = 0  # in subticks
    extra_spread: Annotated[float, Meta(ge=0, le=90)] = 0.0
    xp: LargeCount = 0
    fraction: Fraction = 0.0  # of a point of damage, added to its next hit
    kits: list[str] = []
    perks: list[str] = []


class ItemStack(StateStruct):
    """The contents of a slot: one or more of a consumable or kit, or a single weapon."""

    id: str
    count: Positive = 1
    gun: Gun | None = None


class Loadout(StateStruct):
    """What the player carries from one level into the next."""

    health: LargeCount
    shield: LargeCount = 0
    money: LargeCount = 0
    xp: LargeCount = 0
    totem: bool = False
    slot: Slot = 1  # the selected weapon slot, from 1
    weapons: Annotated[list[Gun | None], Meta(min_length=WEAPON_SLOTS, max_length=WEAPON_SLOTS)] = (
        field(default_factory=lambda: [None] * WEAPON_SLOTS)
    )
    inventory: Annotated[
        list[ItemStack | None], Meta(min_length=INVENTORY_SLOTS, max_length=INVENTORY_SLOTS)
    ] = field(default_factory=lambda: [None] * INVENTORY_SLOTS)
    upgrades: list[str] = []  # the ids of their items

    def count(self, *kinds: str) -> int:
        """Return how many things of these kinds the inventory holds."""
        return exact.total(stack.count for stack in self.inventory if stack and stack.id in kinds)

    def guns(self) -> list[Gun]:
        """Return every carried weapon: the equipped ones, then those in the inventory."""
        guns = list(filter(None, self.weapons))
        for stack in filter(None, self.inventory):
            if stack.gun:
                guns.append(stack.gun)
        return guns


class Burn(StateStruct):
    """A burn on the player."""

    source: DamageSource
    damage: Count  # health a second
    owed: LargeCount = 0  # damage that is yet to be dealt, in sixtieths of a point


class Player(Loadout, kw_only=True):
    x: Real
    y: Real
    z: Real
    yaw: Real = 0.0
    pitch: Annotated[float, Meta(ge=-MAX_PITCH, le=MAX_PITCH)] = 0.0
    velocity: tuple[SignedSpeed, SignedSpeed] = (0.0, 0.0)
    vertical_speed: SignedSpeed = field(default=0.0, name="rise")
    knockback: tuple[SignedSpeed, SignedSpeed] = field(default=(0.0, 0.0), name="shove")
    # The speed that the movement keys last asked for. It sets how quickly the player stops.
    wish_speed: SignedSpeed = field(default=0.0, name="pace")
    grounded: bool = True
    coyote_time: LargeCount = field(default=0, name="edge_grace")  # a jump works just after an edge
    jump_buffer: LargeCount = field(default=0, name="jump_wish")  # and just before a landing
    relics: LargeCount = 0
    at_monument: bool = False
    effects: dict[str, LargeCount] = {}  # the ticks left of each status effect
    burn_cooldown: LargeCount = 0  # until lava can hurt again
    contact_grace: LargeCount = 0  # until an enemy's melee attack can hurt again
    invulnerable: LargeCount = 0
    reloading: LargeCount = 0
    swing: LargeCount = 0  # left of the melee swing
    swing_cooldown: LargeCount = 0
    swing_hits: list[LargeCount] = []  # the ids of the enemies that this swing has hit
    target: LargeCount | None = None  # an enemy's id
    target_hidden: LargeCount = 0  # for how long the target has been out of sight
    effect_factors: dict[str, Factor] = {}  # the strength of the latest slow and the latest brittle
    burn: Burn | None = None
    dash_left: LargeCount = 0  # counting this tick
    dash_velocity: tuple[SignedSpeed, SignedSpeed] = (0.0, 0.0)
    dash_cooldowns: list[LargeCount] = []  # until each spent charge comes back, the soonest first
    zooming: bool = False
    firing_alt: bool = False  # the latest shot, charge or burst is of the second fire
    spent_buttons: LargeCount = 0  # fire buttons that must be let go before they fire again
    charge: LargeCount = 0  # for how long the held weapon has been charging
    burst_left: Count = 0  # shots
    burst_wait: Annotated[int, Meta(ge=-SUBTICKS, le=2**40)] = 0  # until the next, in subticks
    is_thrown: bool = False  # by a jump pad, which steers until the landing
    may_cross_sea: bool = False  # thrown by a pad, or falling from a span that has collapsed
    noclip: bool = False

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    @property
    def pos(self) -> Vector:
        return self.x, self.y, self.z

    @property
    def gun(self) -> Gun | None:
        return self.weapons[self.slot - 1]


class Pickup(StateStruct):
    kind: str
    pos: Position
    amount: Positive = 1
    gun: Gun | None = None  # set for a dropped weapon; a new one gets its `Gun` when it is taken
    secret: bool = False
    landing: Position | None = None  # set while it is still falling from a flyer or a boss
    lands_at: LargeCount = 0  # a tick, or 0 if it was never airborne
    placed: LargeCount | None = None  # its index in the level's `place`, if that is wired


class Sale(StateStruct):
    """Something sold, which can be bought back."""

    stack: ItemStack
    price: LargeCount


class RandomStreams(StateStruct):
    """Each subject has its own stream, so that an extra shot changes no loot and no spawn.

    The names of the fields seed the streams, so renaming one changes play.
    """

    weapons: RandomStream
    loot: RandomStream
    ai: RandomStream
    spawns: RandomStream
    sky: RandomStream = field(default_factory=lambda: RandomStream(0))  # for meteors

    @classmethod
    def seeded(cls, seed: int, attempt: int) -> Self:
        names = cls.__struct_fields__
        return cls(**{name: RandomStream.named(f"{name} {attempt}", seed) for name in names})


class RunState(StateStruct, kw_only=True):
    """What lasts from one level or life to the next."""

    seed: LargeCount
    difficulty: DifficultyName
    aim: Aim
    lives: LargeCount
    start_loadout: Loadout = field(name="carried")  # what the player had when this level began
    god: bool = False
    attempt: LargeCount = 0
    # Lives lost beyond this difficulty's total. A change to an easier one deducts them.
    lives_owed: LargeCount = 0
    # Its id in campaigns.toml. No rule reads it, and a game of ours is stored without it.
    campaign: str | UnsetType = UNSET


class GameState(StateStruct, kw_only=True):
    run: RunState
    tick: LargeCount = 0
    status: Status = "playing"
    killed_by: str = ""
    time_left: LargeCount | None
    kills: LargeCount = 0
    next_id: LargeCount = 1
    player: Player
    pickups: Annotated[list[Pickup], Meta(max_length=MAX_PICKUPS)] = []
    projectiles: list[Projectile] = []  # the player's
    stock: dict[str, LargeCount] = {}
    sales: Annotated[list[Sale], Meta(max_length=99)] = []  # the latest first
    streams: RandomStreams
    # These two may still list enemies that died in the last few ticks.
    flyer_states: Annotated[list[FlyerState], Meta(max_length=2 * MAX_ENEMIES)] = field(
        default_factory=list, name="flights"
    )
    boss_states: Annotated[list[BossState], Meta(max_length=MAX_ENEMIES)] = field(
        default_factory=list, name="duels"
    )
    boss_deaths: Annotated[list[BossDeath], Meta(max_length=MAX_ENEMIES)] = []
    bolts: list[Projectile] = []  # the enemies'
    shock_waves: list[ShockWave] = field(default_factory=list, name="quakes")
    meteors: list[Meteor] = []
    blasts: list[PendingBlast] = []
    fires: Annotated[list[Fire], Meta(max_length=MAX_FIRES)] = []
    tethers: list[Tether] = []  # may still list enemies that died in the last few ticks
    allies: Annotated[list[Ally], Meta(max_length=_MAX_ALLIES)] = []
    waves: WaveState = field(default_factory=WaveState)
    tally: Tally = field(default_factory=Tally)
    level_boss_id: LargeCount = field(default=0, name="boss")  # 0 until it has arrived
    meteor_at: LargeCount = 0  # when the next meteor is launched
    cannons_ready_at: LargeCount = 0
    machinery: Machinery = field(default_factory=Machinery)
    trail: list[LargeCount] = []  # where the player has been; see player/exploration.py

    def boss_state(self, enemy_id: int) -> BossState | None:
        return next((boss for boss in self.boss_states if boss.id == enemy_id), None)
