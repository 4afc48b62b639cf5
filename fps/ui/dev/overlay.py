"""The testers' overlay: frame times, collision shapes, enemies' minds and the event log."""

from collections.abc import Iterator

from fps.core.geometry import UP, Floats, along
from fps.core.timing import FrameTimes
from fps.session.session_events import News
from fps.sim.space.terrain import Terrain
from fps.sim.world import World
from fps.ui.dev import ai_state, collision_shapes, event_log, frame_graph, legend
from fps.ui.hud import range_meter
from fps.ui.hud.world_labels import Tag, Tags
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect
from fps.ui.toolkit.widgets import Canvas, group
from fps.ui.wording import Wording
from fps.view.render.debug_lines import Wires
from fps.view.render.gpu import show
from fps.view.scene import Scene

_MARGIN, _TOP, _GAP, _FOOT = 20, 62, 6, 112  # the HUD has the top and the foot
_TARGET = 350, 128  # the room of the compass and the target's health
_BOSS = 560, 184  # the same, with a boss's bar
_LABELS, _ROUTES, _FAR = 8, 24, 400.0
_FEW, _CLOSE = 3, 25.0  # beyond so many labels, an enemy has one only within so many metres
_STATES = {
    **dict.fromkeys(("still", "idle", "roaming"), theme.PAPER),
    **dict.fromkeys(("pursuing", "climbing"), theme.TURQUOISE),
    "winding_up": theme.BRASS,
    "striking": theme.MOLTEN,
}


class Overlay:
    """It only reads the game. `shown` holds the names of the pages that are on."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self.wording = canvas, wording
        self.shown: set[str] = set()
        self.log = event_log.Log()
        self._node = group(canvas.root)
        self._level, self._movers = (
            Wires(collision_shapes.LEVEL_REACH, through=False),
            Wires(_FAR, True),
        )
        self._built: Wording | None = None
        self._outlined: tuple[Terrain, int] | None = None  # the level's wires, and their cell
        self._seen: set[str] = set()  # they stay in the legend, which would otherwise flicker

    def hear(self, news: News) -> None:
        self.log.hear(news)

    def draw(self, scene: Scene, times: FrameTimes) -> None:
        self.log.forget_after(scene.world.state.tick)
        show(self._node, self.shown)
        self._draw_wires(scene)
        if not self.shown:
            return
        if self._built is not self.wording:
            self._build()
        taken = [*self._draw_left(scene.world), *self._draw_right(scene.world, times)]
        width, height = _TARGET
        if scene.world.enemies.bosses:
            width, height = _BOSS
        taken.append(Rect(-width / 2, self._canvas.half_height - height, width, height))
        self._tags.draw(scene.eye, self._labels(scene) if "enemies" in self.shown else [], taken)

    def close(self) -> None:
        for node in (self._node, self._level.node, self._movers.node):
            node.remove_node()

    def _build(self) -> None:
        node, self._built = self._node, self.wording
        node.node().remove_all_children()
        self._tags = Tags(node, self._canvas, 14, stem=12)
        self._graph, self._events = (
            frame_graph.Graph(node, self.wording),
            event_log.LogPage(node, self.wording),
        )
        self._legend = legend.Legend(node, self.wording)

    def _draw_wires(self, scene: Scene) -> None:
        world, collision = scene.world, "collision" in self.shown
        if not collision:
            self._level.node.detach_node()
            self._outlined = None
            self._seen.clear()
        if not collision and "enemies" not in self.shown:
            self._movers.node.detach_node()
            return
        outlines: list[tuple[str, Floats]] = []
        if collision:
            self._outline_level(scene)
            outlines += collision_shapes.of_movers(world)
            self._seen.update(name for name, lines in outlines if len(lines))
        if "enemies" in self.shown:
            rows = collision_shapes.nearest(world.enemies.at, world.player.at, _ROUTES)
            outlines += ai_state.ways(world, rows)
        self._movers.set((legend.COLOURS[name], lines) for name, lines in outlines)
        self._movers.node.reparent_to(scene.root)

    def _outline_level(self, scene: Scene) -> None:
        terrain = scene.world.terrain
        source = terrain, terrain.pursuit.cell(scene.eye.at)
        if source != self._outlined:
            if self._outlined and self._outlined[0] is not terrain:
                self._seen.clear()
            self._outlined = source
            outlines = list(collision_shapes.of_level(scene.world, scene.eye.at))
            self._level.set((legend.COLOURS[name], lines) for name, lines in outlines)
            self._seen.update(name for name, lines in outlines if len(lines))
        self._level.node.reparent_to(scene.root)

    def _draw_left(self, world: World) -> Iterator[Rect]:
        x, y = _MARGIN - self._canvas.half_width, self._top(world)
        if world.level.practice:
            y = self._canvas.half_height - _TOP - range_meter.HEIGHT - _GAP
            yield Rect(x, y, range_meter.WIDTH, range_meter.HEIGHT + _GAP)
        show(self._legend.node, wanted := self.shown & {"collision", "enemies"})
        if wanted:
            self._legend.draw(self._seen, self.shown)
            self._legend.node.set_pos(x, 0, y)
            yield Rect(x, y - self._legend.height, legend.WIDTH, self._legend.height)

    def _draw_right(self, world: World, times: FrameTimes) -> Iterator[Rect]:
        right, y = self._canvas.half_width - _MARGIN, self._top(world)
        show(self._graph.node, "times" in self.shown)
        if "times" in self.shown:
            self._graph.draw(times)
            self._graph.node.set_pos(right - frame_graph.WIDTH, 0, y)
            yield Rect(
                right - frame_graph.WIDTH,
                y - frame_graph.HEIGHT,
                frame_graph.WIDTH,
                frame_graph.HEIGHT,
            )
            y -= frame_graph.HEIGHT + _GAP
        show(self._events.node, "events" in self.shown)
        if "events" in self.shown:
            foot = _FOOT - self._canvas.half_height
            self._events.draw(self.log, world.state.tick, y - foot)
            self._events.node.set_pos(right - event_log.WIDTH, 0, foot + self._events.height)
            yield Rect(right - event_log.WIDTH, foot, event_log.WIDTH, self._events.height)

    def _top(self, world: World) -> float:
        """A boss's bar is wide enough to reach the panels."""
        return self._canvas.half_height - (_TARGET[1] + _GAP if world.enemies.bosses else _TOP)

    def _labels(self, scene: Scene) -> Iterator[Tag]:
        world, eye, text = scene.world, scene.eye, self.wording.text
        enemies, modes = world.enemies, {flight.id: flight.mode for flight in world.state.flights}
        rows = collision_shapes.nearest_ahead(
            enemies.at, eye.at, eye.yaw, eye.lens.get_hfov() / 2, _LABELS
        )
        metres = abs(enemies.at - world.player.at)
        rows = rows[:_FEW] + [row for row in rows[_FEW:] if metres[row] < _CLOSE]
        for row in dict.fromkeys([*enemies.bosses[:_LABELS], *rows]):
            (enemy_id, kind, _), spec = enemies.identity(row), enemies.spec(row)
            state = ai_state.state(world, row)
            doing = [text("hud.distance", metres=round(metres[row])), text(f"overlay.{state}")]
            if enemy_id in modes:
                doing.append(text(f"overlay.flight_{modes[enemy_id]}"))
            if duel := world.state.duel(enemy_id):
                doing.append(text(f"overlay.duel_{duel.mode}", phase=duel.phase + 1))
            words = f"#{enemy_id} {kind}  {enemies.health[row]}/{spec.health}", " · ".join(doing)
            # The head of a tall enemy close by is above the window.
            feet = scene.crowd.position(row)
            places = (along(feet, UP, spec.height * share) for share in (1, 0.75, 0.5, 0.25))
            over = next((at for at in places if (eye.on_screen(at) or (0, 1))[1] < 0.7), feet)
            yield Tag(enemy_id, over, words, _STATES[state])
