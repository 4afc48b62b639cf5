"""One game in progress: what every rule reads and changes."""

from dataclasses import dataclass, field

from fps.content.schema.abilities import Boss
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core.geometry import Floats, Ints, Vector
from fps.sim.space.terrain import Terrain
from fps.sim.state.actors import Duel, DuelMode
from fps.sim.state.enemies import Around, Enemies
from fps.sim.state.events import Event
from fps.sim.state.game_state import Player, State


@dataclass
class World:
    tuning: Tuning
    level_id: str
    level: Level
    terrain: Terrain
    state: State
    enemies: Enemies
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.player: Player = self.state.player
        self._sizes: tuple[Floats, Ints] | None = None

    def around(self) -> Around:
        """Return where the enemies are from the player."""
        return self.enemies.around(complex(self.player.x, self.player.y))

    def sizes(self) -> Ints:
        """Return each enemy's handle for `Footing.heights`."""
        radius = self.enemies.radius  # a new array whenever one comes or goes
        if self._sizes is None or self._sizes[0] is not radius:
            self._sizes = radius, self.terrain.footing.sizes(radius)
        return self._sizes[1]

    @property
    def eye(self) -> Vector:
        player = self.player
        return player.x, player.y, player.z + self.tuning.player.body.eye_height

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    def duelling(self, *modes: DuelMode) -> list[tuple[Duel, int, Boss]]:
        """Return the duel, row and figures of each living boss, or of those in these modes."""
        if not self.state.duels:
            return []
        duels = (duel for duel in self.state.duels if not modes or duel.mode in modes)
        rows = ((duel, self.enemies.find(duel.id)) for duel in duels)
        return [
            (duel, row, boss)
            for duel, row in rows
            if row is not None and (boss := self.enemies.spec(row).boss)
        ]

    def emit(self, event: Event) -> None:
        event.tick = self.state.tick
        self.events.append(event)
