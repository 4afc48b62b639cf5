"""One game in progress: what every rule reads and changes."""

from dataclasses import dataclass, field

from fps.content.level import Level
from fps.content.powers import Boss
from fps.content.tuning import Tuning
from fps.core.geometry import Vector
from fps.sim.model.actors import Duel, DuelMode
from fps.sim.model.enemies import Enemies
from fps.sim.model.events import Event
from fps.sim.model.state import Player, State
from fps.sim.physics.terrain import Terrain


@dataclass
class World:
    tuning: Tuning
    level_id: str
    level: Level
    terrain: Terrain
    state: State
    enemies: Enemies
    events: list[Event] = field(default_factory=list)

    @property
    def player(self) -> Player:
        return self.state.player

    @property
    def eye(self) -> Vector:
        player = self.state.player
        return player.x, player.y, player.z + self.tuning.player.body.eye_height

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    def duelling(self, *modes: DuelMode) -> list[tuple[Duel, int, Boss]]:
        """Return the duel, row and figures of each living boss, or of those in these modes."""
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
