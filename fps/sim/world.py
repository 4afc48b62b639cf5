"""One game in progress: what every rule reads and changes."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from fps.content.levels.wiring import Entity
from fps.content.schema.abilities import BossTuning
from fps.content.schema.enemies import Enemy
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core.collision_layers import AIRBORNE_SOLID, PLAYER_SOLID
from fps.core.geometry import Bools, Vector
from fps.core.units import CELL
from fps.sim.game_mode import GameMode
from fps.sim.space.body import Body, Footings
from fps.sim.space.routes.nav_edges import NavAgent
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.space.space import Space
from fps.sim.space.terrain import Terrain
from fps.sim.state.checkpoint import SavedMoment
from fps.sim.state.enemies import Enemies
from fps.sim.state.enemy_offsets import EnemyOffsets
from fps.sim.state.entities import BossMode, BossState
from fps.sim.state.events import Event
from fps.sim.state.game_state import GameState, Player


@dataclass
class World:
    """`state`, `enemies` and `checkpoint` are saved. The rest follows from level and tuning."""

    tuning: Tuning
    level_id: str
    level: Level
    mode: GameMode["World"]
    terrain: Terrain
    state: GameState
    enemies: Enemies
    checkpoint: SavedMoment | None = None
    events: list[Event] = field(default_factory=list)
    events_heard: int = 0  # how many of them the machinery has reacted to

    def __post_init__(self) -> None:
        self.player: Player = self.state.player
        terrain = self.terrain
        self.space = (
            Space(terrain.static_space) if terrain.movers or terrain.pads else terrain.space
        )
        self.space.move_movers(
            {at: mover.top for at, mover in enumerate(self.state.machinery.movers)}
        )
        for pad in terrain.wiring.of("pad"):
            self.route_pad(pad)
        # It counts the changes to what is fired, armed, moving or left of a group.
        self.wiring_revision = 0
        self.derived: dict[object, tuple[object, Any]] = {}  # see derived.py
        self._navs: dict[int, NavGraph] = {}  # by kind
        sizes = np.array([(spec.radius, spec.height) for spec in self.enemies.specs], np.float64)
        self._kind_footings = self.space.footings(sizes[:, 0], sizes[:, 1])
        self._footings: tuple[int, Footings] | None = None
        self._routes: tuple[int, list[tuple[NavGraph, Bools]]] | None = None
        body, step_height = self.tuning.player.body, self.tuning.player.movement.step_height
        self.player_body = Body(body.radius, body.height, step_height)

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @property
    def eye(self) -> Vector:
        player = self.player
        return player.x, player.y, player.z + self.tuning.player.body.eye_height

    def eye_of(self, player: Player) -> Vector:
        return player.x, player.y, player.z + self.tuning.player.body.eye_height

    def enemy_offsets(self) -> EnemyOffsets:
        """Return where the enemies are from the player."""
        return self.enemies.offsets_from(complex(self.player.x, self.player.y))

    @property
    def relics_needed(self) -> int:
        return self.level.relics or self.tuning.rules.monument.relics

    def position_of(self, entity: Entity) -> Vector:
        """Return the floor under an entity that has a place. It rides a lift or a pool."""
        at, node = self.terrain.entity_floors[entity.id]
        return at.real, at.imag, self.space.floors.floor_of[node]

    def route_pad(self, pad: Entity) -> None:
        """Tell the routes whether a jump pad works."""
        arc = self.terrain.pads[pad.number]
        is_on = (pad.id in self.state.machinery.fired) == self.level.pad[pad.number].waits
        self.space.set_pad(arc.start, arc.path if is_on and arc.arrives else None)

    def body_in_air(self, player: Player) -> Body:
        """Return the shape of a player who can take no step up."""
        radius, height, _, mask = self.player_body
        return Body(radius, height, 0.0, AIRBORNE_SOLID if player.may_cross_sea else mask)

    def floor_under(self, player: Player) -> float:
        """Return the height at which a player stands, or would land."""
        return self.space.gap(player.at, player.z, self.player_body)[0]

    def footings(self) -> Footings:
        """Return each enemy's footing, for `Space.standing_heights`."""
        enemies = self.enemies
        if self._footings is None or self._footings[0] != enemies.revision:
            self._footings = enemies.revision, self._kind_footings.take(enemies.kind)
        return self._footings[1]

    def wide_body(self, spec: Enemy) -> Body | None:
        """Return the shape that a boss on foot keeps out of walls, if it is wider than a cell."""
        radius = spec.radius * self.tuning.rules.bosses.wall_clearance
        if not spec.boss or spec.flight or radius <= CELL / 2:
            return None
        # Its body may hang over the sea. Its footing keeps it out of that.
        return Body(radius, spec.height, spec.height / 2, AIRBORNE_SOLID)

    def player_nav(self, **options: Any) -> NavGraph:
        """Return the routes that the player can walk and jump. `options` are a `NavAgent`'s."""
        rules, height = self.tuning.player.movement, self.player_body.height
        return self.space.nav_for(
            NavAgent(PLAYER_SOLID, rules.step_height, rules.jump_height, height=height, **options)
        )

    def nav_of(self, spec: Enemy) -> NavGraph:
        """Return the routes of a kind of walker."""
        return self.space.enemy_nav(spec.height, self.wide_body(spec) is not None)

    def nav_of_row(self, row: int) -> NavGraph:
        return self._nav_of_kind(self.enemies.kind.item(row))

    def _nav_of_kind(self, kind: int) -> NavGraph:
        if kind not in self._navs:
            self._navs[kind] = self.nav_of(self.enemies.specs[kind])
        return self._navs[kind]

    def routes(self) -> list[tuple[NavGraph, Bools]]:
        """Return each set of routes that walkers use, and which enemies use it."""
        enemies = self.enemies
        if self._routes is None or self._routes[0] != enemies.revision:
            users: dict[NavGraph, Bools] = {}
            for kind in sorted(set(enemies.kind[~enemies.flies].tolist())):
                nav = self._nav_of_kind(kind)
                users[nav] = users.get(nav, False) | (enemies.kind == kind)
            self._routes = enemies.revision, list(users.items())
        return self._routes[1]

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
