"""One game in progress: what every rule reads and changes."""

from dataclasses import dataclass, field

from fps.content.schema.abilities import BossTuning
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core.geometry import Floats, Ints, Vector
from fps.sim.game_mode import GameMode
from fps.sim.space.space import Space
from fps.sim.space.terrain import Terrain
from fps.sim.state.enemies import Enemies, EnemyOffsets
from fps.sim.state.entities import BossMode, BossState
from fps.sim.state.events import Event
from fps.sim.state.game_state import GameState, Player


@dataclass
class World:
    """`state` and `enemies` are saved. The rest follows from the level and the tuning."""

    tuning: Tuning
    level_id: str
    level: Level
    mode: GameMode["World"]
    terrain: Terrain
    state: GameState
    enemies: Enemies
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.player: Player = self.state.player
        self.space: Space = self.terrain.space
        self._size_classes: tuple[Floats, Ints] | None = None

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def eye(self) -> Vector:
        return self.eye_of(self.player)

    def eye_of(self, player: Player) -> Vector:
        return player.x, player.y, player.z + self.tuning.player.body.eye_height

    def enemy_offsets(self) -> EnemyOffsets:
        """Return where the enemies are from the player."""
        return self.enemies.offsets_from(complex(self.player.x, self.player.y))

    def size_classes(self) -> Ints:
        """Return each enemy's size class, for `Space.standing_heights`."""
        radii = self.enemies.radius  # a new array whenever an enemy is added or removed
        if self._size_classes is None or self._size_classes[0] is not radii:
            self._size_classes = radii, self.space.size_classes(radii)
        return self._size_classes[1]

    def active_bosses(self, *modes: BossMode) -> list[tuple[BossState, int, BossTuning]]:
        """Return the state, row and config of each living boss, or of those in these modes."""
        found = []
        for boss in self.state.boss_states:
            if not modes or boss.mode in modes:
                row = self.enemies.find(boss.id)
                if row is not None and (spec := self.enemies.spec(row).boss):
                    found.append((boss, row, spec))
        return found

    def emit(self, event: Event) -> None:
        event.tick = self.state.tick
        self.events.append(event)
