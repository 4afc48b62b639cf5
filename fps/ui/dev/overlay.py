"""The debug overlay: frame times, collision shapes, enemy states, events and triggers."""

from collections.abc import Iterator

from fps.core.geometry import Floats
from fps.core.timing import FrameTimes
from fps.session.session_events import SessionEvent
from fps.sim.space.terrain import Terrain
from fps.sim.world import World
from fps.ui.dev import ai_state, collision_shapes, enemy_labels, event_log, frame_graph, legend
from fps.ui.dev.trigger_page import TriggerPage
from fps.ui.hud.firing_range import firing_range_meter
from fps.ui.hud.world_labels import WorldLabelLayer
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.widgets import add_group
from fps.ui.wording import Wording
from fps.view.render.debug_lines import ColouredLines, LineRenderer
from fps.view.render.gpu import set_visible
from fps.view.scene import Scene

_MARGIN, _TOP, _GAP, _BOTTOM = 20, 62, 6, 112  # clear of the HUD above and below
_TARGET_AREA = 350, 138  # the size of the compass and the target's health
_BOSS_AREA = 560, 200  # the same, with a boss's bar
_MAX_ROUTES = 24
_MOVER_REACH = 400.0  # metres
_HIDDEN_OPACITY = 0.2
_PAGES_WITH_LINES = {"collision", "enemies", "triggers"}


class DebugOverlay:
    """The overlay only reads the game. `shown` holds the names of the pages that are on."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas = canvas
        self.wording = wording
        self.shown: set[str] = set()
        self._was_shown = False  # in the last frame
        self.log = event_log.EventLog()
        self._node = add_group(canvas.root)
        self._level_lines = LineRenderer(collision_shapes.LEVEL_REACH, x_ray=False)
        self._mover_lines = LineRenderer(_MOVER_REACH, x_ray=True)
        self._trigger_lines = LineRenderer(_MOVER_REACH, x_ray=False)
        self._built_with: Wording | None = None
        self._outlined: tuple[Terrain, object] | None = None  # what the level's lines are of
        self._seen_layers: set[str] = set()  # kept in the legend, which would otherwise flicker
        self._triggers: TriggerPage | None = None

    def show(self, page: str, shown: bool | None = None) -> None:
        """Show or hide a page. Without `shown`, toggle it."""
        if shown is None:
            shown = page not in self.shown
        if shown:
            self.shown.add(page)
        else:
            self.shown.discard(page)

    def on_event(self, event: SessionEvent) -> None:
        self.log.on_event(event)

    def draw(self, scene: Scene, times: FrameTimes, goal_height: float = 0) -> None:
        """`goal_height` is how far down the HUD's upper left corner reaches."""
        if not (self.shown or self._was_shown):
            return
        self._was_shown = bool(self.shown)
        set_visible(self._node, self.shown)
        self._draw_outlines(scene)
        if not self.shown:
            return
        if self._built_with is not self.wording:
            self._build()
        taken = [*self._draw_left(scene.world, goal_height), *self._draw_right(scene.world, times)]
        width, height = _BOSS_AREA if scene.world.enemies.bosses else _TARGET_AREA
        taken.append(Rect(-width / 2, self._canvas.half_height - height, width, height))
        labels = (
            list(enemy_labels.list_labels(scene, self.wording)) if "enemies" in self.shown else []
        )
        if "triggers" in self.shown:
            page = self._trigger_page(scene.world)
            labels += page.list_labels(scene.world, scene.camera, self.wording)
        self._labels.draw(scene.camera, labels, taken)

    def close(self) -> None:
        self._node.remove_node()
        for lines in (self._level_lines, self._mover_lines, self._trigger_lines):
            lines.node.remove_node()

    def _build(self) -> None:
        node = self._node
        self._built_with = self.wording
        node.node().remove_all_children()
        self._labels = WorldLabelLayer(node, self._canvas, 14, stem=12)
        self._graph = frame_graph.FrameGraph(node, self.wording)
        self._events = event_log.EventLogPage(node, self.wording)
        self._legend = legend.Legend(node, self.wording)

    def _draw_outlines(self, scene: Scene) -> None:
        world, collision = scene.world, "collision" in self.shown
        if not collision:
            self._level_lines.node.detach_node()
            self._outlined = None
            self._seen_layers.clear()
        if "triggers" not in self.shown:
            self._trigger_lines.node.detach_node()
        if not self.shown & _PAGES_WITH_LINES:
            self._mover_lines.node.detach_node()
            return
        outlines: list[tuple[str, Floats]] = []
        if collision:
            self._outline_level(scene)
            outlines += collision_shapes.outline_movers(world)
            self._seen_layers.update(name for name, lines in outlines if len(lines))
        if "enemies" in self.shown:
            rows = collision_shapes.find_nearest(world.enemies.at, world.player.at, _MAX_ROUTES)
            outlines += ai_state.outline_routes(world, rows)
        groups = [(legend.COLOURS[name], lines) for name, lines in outlines]
        if "triggers" in self.shown:
            groups += self._outline_triggers(scene)
        self._mover_lines.set_lines(groups)
        self._mover_lines.node.reparent_to(scene.root)

    def _outline_triggers(self, scene: Scene) -> list[ColouredLines]:
        """Draw the lines that are in sight, and return faint ones to show through the level."""
        outlines = self._trigger_page(scene.world).outline(scene.world)
        groups = [(legend.COLOURS[name], lines) for name, lines in outlines]
        self._trigger_lines.set_lines(groups)
        self._trigger_lines.node.reparent_to(scene.root)
        return [(theme.with_alpha(colour, _HIDDEN_OPACITY), lines) for colour, lines in groups]

    def _trigger_page(self, world: World) -> TriggerPage:
        if self._triggers is None or self._triggers.terrain is not world.terrain:
            self._triggers = TriggerPage(world.terrain)
        return self._triggers

    def _outline_level(self, scene: Scene) -> None:
        terrain = scene.world.terrain
        tops = [mover.top for mover in scene.world.state.machinery.movers]
        source = terrain, (terrain.static_space.floors.cell_at(scene.camera.xy), tops)
        if source != self._outlined:
            if self._outlined and self._outlined[0] is not terrain:
                self._seen_layers.clear()
            self._outlined = source
            outlines = list(collision_shapes.outline_level(scene.world, scene.camera.xy))
            self._level_lines.set_lines((legend.COLOURS[name], lines) for name, lines in outlines)
            self._seen_layers.update(name for name, lines in outlines if len(lines))
        self._level_lines.node.reparent_to(scene.root)

    def _draw_left(self, world: World, goal_height: float) -> Iterator[Rect]:
        """Draw the left panels, and yield the rectangles that labels must avoid."""
        x, y = _MARGIN - self._canvas.half_width, self._top(world)
        if world.mode.is_practice:
            y = self._canvas.half_height - _TOP - firing_range_meter.HEIGHT - _GAP
            yield Rect(x, y, firing_range_meter.WIDTH, firing_range_meter.HEIGHT + _GAP)
        y = min(y, self._canvas.half_height - goal_height - _GAP)
        set_visible(self._legend.node, wanted := self.shown & _PAGES_WITH_LINES)
        if wanted:
            has_rows = "triggers" in self.shown
            rows = self._trigger_page(world).list_rows(world, self.wording) if has_rows else []
            self._legend.draw(self._seen_layers, self.shown, rows)
            self._legend.node.set_pos(x, 0, y)
            yield Rect(x, y - self._legend.height, legend.WIDTH, self._legend.height)

    def _draw_right(self, world: World, times: FrameTimes) -> Iterator[Rect]:
        right, y = self._canvas.half_width - _MARGIN, self._top(world)
        set_visible(self._graph.node, "times" in self.shown)
        if "times" in self.shown:
            self._graph.draw(times)
            width, height = frame_graph.WIDTH, frame_graph.HEIGHT
            self._graph.node.set_pos(right - width, 0, y)
            yield Rect(right - width, y - height, width, height)
            y -= height + _GAP
        set_visible(self._events.node, "events" in self.shown)
        if "events" in self.shown:
            bottom = _BOTTOM - self._canvas.half_height
            self._events.draw(self.log, world.state.tick, y - bottom)
            self._events.node.set_pos(right - event_log.WIDTH, 0, bottom + self._events.height)
            yield Rect(right - event_log.WIDTH, bottom, event_log.WIDTH, self._events.height)

    def _top(self, world: World) -> float:
        """Return the y of the panels' top. They move down for a boss's bar, which is wide."""
        return self._canvas.half_height - (_TARGET_AREA[1] + _GAP if world.enemies.bosses else _TOP)
