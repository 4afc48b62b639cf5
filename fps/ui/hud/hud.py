"""The HUD: it puts the parts together, and runs each at the pace that it needs.

A part's `follow_view` runs in every frame, its `update` once a tick, and its `survey` ten times a
second. None of them touches a node unless what the node shows has changed.
"""

from collections import deque

from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.aiming.crosshair import Crosshair
from fps.ui.hud.aiming.hit_markers import HitMarkers
from fps.ui.hud.aiming.target_indicator import TargetIndicator
from fps.ui.hud.aiming.threat_arrows import ThreatArrows
from fps.ui.hud.banner import Banner
from fps.ui.hud.captions import Captions
from fps.ui.hud.edge_tint import EdgeTint
from fps.ui.hud.firing_range.firing_range_meter import RangeMeter
from fps.ui.hud.panels.boss_bar import BossBar
from fps.ui.hud.panels.compass import Compass
from fps.ui.hud.panels.dash_meter import DashMeter
from fps.ui.hud.panels.goal_panel import GoalPanel
from fps.ui.hud.panels.status_panel import StatusPanel
from fps.ui.hud.panels.timer import LevelTimer
from fps.ui.hud.panels.weapon_panel import WeaponPanel
from fps.ui.hud.prompt import Prompt
from fps.ui.hud.statuses import PlayerStatuses, player_statuses
from fps.ui.hud.tutorial.hints import Hints
from fps.ui.toolkit.batch import Batch
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.widgets import add_group
from fps.ui.wording import Wording
from fps.view.scene import Scene

_SURVEY_PERIOD = 0.1  # seconds in which each survey has one turn


class Hud:
    def __init__(self, canvas: Canvas, world: World, wording: Wording) -> None:
        self.node = node = add_group(canvas.root)
        # Three layers: what marks the scene, the batch of panels, and the "live" nodes, which move
        # or fade too often to be batched.
        self._range_meter = RangeMeter(node, canvas, wording)
        centre = add_group(node)
        self._batch = Batch(node)
        panels = self._batch.root
        live_top, live_foot = canvas.add_anchor(node, 0, 1), canvas.add_anchor(node, 0, -1)
        top, foot = canvas.add_anchor(panels, 0, 1), canvas.add_anchor(panels, 0, -1)
        self._arrows = ThreatArrows(centre, canvas)
        self._dash_meter = DashMeter(foot, world, wording)
        self._statuses = PlayerStatuses(live_foot, wording)
        self._status_panel = StatusPanel(canvas.add_anchor(panels, -1, -1), world, wording)
        self._weapon_panel = WeaponPanel(canvas.add_anchor(panels, 1, -1), wording)
        self.goal_panel = GoalPanel(canvas.add_anchor(panels, -1, 1), canvas, wording)
        self._timer = LevelTimer(canvas.add_anchor(panels, 1, 1))
        self._compass = Compass(top, live_top, wording)
        self._target = TargetIndicator(centre, top, live_top, wording)
        self._crosshair = Crosshair(centre, panels, canvas)
        self._hit_markers = HitMarkers(centre)
        self._boss_bar = BossBar(top, live_top, wording)
        self._banner = Banner(live_foot, wording)
        self.hints = Hints(foot, canvas, wording)
        self.captions = Captions(canvas.add_anchor(node, 1, -1), wording)
        self._edge_tint = EdgeTint()
        surveyors = self.goal_panel, self._compass, self._status_panel, self._weapon_panel
        self._surveys = deque(part.survey for part in surveyors)
        self._surveys += self._target.survey, Prompt(panels, wording).survey
        self._surveys_due = 0.0

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self._hit_markers.on_event(event, time)
        self._arrows.on_event(event, world, time)
        self._dash_meter.on_event(event, time)
        self._banner.on_event(event, world)
        self.hints.on_event(event)
        self.goal_panel.on_event(event)
        self._range_meter.on_event(event, world)
        self._edge_tint.on_event(event)

    def reset(self) -> None:
        """Clear what another game, or another moment of this one, left on screen."""
        for part in (
            self._hit_markers,
            self._arrows,
            self._dash_meter,
            self._target,
            self._boss_bar,
            self._banner,
            self.hints,
            self.captions,
            self.goal_panel,
            self._edge_tint,
        ):
            part.reset()

    def hasten_surveys(self) -> None:
        """Have the next update run every survey, because anything may have changed."""
        self._surveys_due = len(self._surveys)

    def update(self, scene: Scene, elapsed: float, shows_hints: bool) -> None:
        """Call after the scene has been drawn, in each frame that follows a change to the game."""
        world = scene.world
        self._run_surveys(world, elapsed)
        self._status_panel.update(world)
        self._weapon_panel.update(world)
        self.goal_panel.update(world)
        self._timer.update(world)
        self._compass.update(world)
        self._target.update(scene, elapsed)
        self._crosshair.update(scene)
        self._hit_markers.update(scene.time)
        self._arrows.update(scene.time)
        self._dash_meter.update(world, scene.time)
        statuses = player_statuses(world)
        self._statuses.update(statuses)
        self._edge_tint.update(scene, statuses, elapsed)
        self._range_meter.update(world)
        self.captions.update(elapsed)
        self._boss_bar.update(world, elapsed)
        self._banner.update(world)
        if shows_hints:
            self.hints.update(world, elapsed)
        self._batch.update()

    def follow_view(self, scene: Scene) -> None:
        """Call in every frame, after any update, to move what is tied to a place in the world."""
        eye = scene.camera
        self._compass.follow_view(eye)
        self._target.bracket.follow_view(scene)
        self._arrows.follow_view(eye)
        self._range_meter.follow_view(eye)
        self.captions.follow_view(eye)

    def _run_surveys(self, world: World, elapsed: float) -> None:
        """The surveys take turns, so that no one frame pays for them all."""
        count = len(self._surveys)
        self._surveys_due = min(self._surveys_due + count * elapsed / _SURVEY_PERIOD, count)
        while self._surveys_due >= 1:
            self._surveys_due -= 1
            self._surveys[0](world)
            self._surveys.rotate()
