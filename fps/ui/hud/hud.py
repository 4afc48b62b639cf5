"""The HUD: it puts the parts together, and passes them the events and the frames."""

from fps.audio.cues import LOW_HEALTH
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.banner import Banner
from fps.ui.hud.boss_bar import BossBar
from fps.ui.hud.captions import Captions
from fps.ui.hud.compass import Compass
from fps.ui.hud.crosshair import Crosshair
from fps.ui.hud.dash_meter import DashMeter
from fps.ui.hud.firing_range_meter import RangeMeter
from fps.ui.hud.goal_panel import GoalPanel
from fps.ui.hud.hints import Hints
from fps.ui.hud.hit_markers import HitMarkers
from fps.ui.hud.prompt import Prompt
from fps.ui.hud.status_panel import StatusPanel
from fps.ui.hud.statuses import LOOKS, PlayerStatuses, player_statuses
from fps.ui.hud.target_indicator import TargetIndicator
from fps.ui.hud.threat_arrows import ThreatArrows
from fps.ui.hud.weapon_panel import WeaponPanel
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, add_group
from fps.ui.wording import Wording
from fps.view.camera import ease_toward
from fps.view.scene import Scene

_STATUS_TINT, _LOW_HEALTH_TINT, _MIN_TINT = 0.3, 0.4, 0.06  # strengths of the edge tint
_FLASH_DECAY_RATE = 3.5


class Hud:
    def __init__(self, canvas: Canvas, world: World, wording: Wording) -> None:
        self.node = node = add_group(canvas.root)
        self._range_meter = RangeMeter(node, canvas, wording)
        self._centre = add_group(node)
        self._arrows = ThreatArrows(self._centre, canvas)
        top, foot = canvas.add_anchor(node, 0, 1), canvas.add_anchor(node, 0, -1)
        self._dash_meter = DashMeter(foot, world, wording)
        self._statuses = PlayerStatuses(foot, wording)
        self._status_panel = StatusPanel(canvas.add_anchor(node, -1, -1), world, wording)
        self._weapon_panel = WeaponPanel(canvas.add_anchor(node, 1, -1), wording)
        self.goal_panel = GoalPanel(canvas.add_anchor(node, -1, 1), canvas, wording)
        self._compass = Compass(top, canvas.add_anchor(node, 1, 1), wording)
        self._target = TargetIndicator(self._centre, top, canvas, wording)
        self._crosshair = Crosshair(self._centre, canvas)
        self._hit_markers = HitMarkers(self._centre)
        self._boss_bar = BossBar(top, wording)
        self._banner = Banner(foot, wording)
        self.hints = Hints(foot, canvas, wording)
        self.captions = Captions(canvas.add_anchor(node, 1, -1), wording)
        self._prompt = Prompt(node, wording)
        self._flash, self._flash_colour = 0.0, theme.RED
        self._shielded = False

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self._hit_markers.on_event(event, time)
        self._arrows.on_event(event, world, time)
        self._dash_meter.on_event(event, time)
        self._banner.on_event(event, world)
        self.hints.on_event(event)
        self.goal_panel.on_event(event)
        self._range_meter.on_event(event, world)
        match event:
            case events.Damage(damage=damage, shielded=shielded):
                self._flash = 0.5 + min(damage / 80, 0.5)
                self._shielded = 0 < shielded == damage
                self._flash_colour = theme.TURQUOISE if self._shielded else theme.RED
            case events.Ablaze():
                self._flash, self._flash_colour = 1.0, theme.ORANGE
            case (
                events.Resurrection()
                | events.HealthBoost()
                | events.SpeedBoost()
                | events.ItemUsed()
                | events.PowerUp()
            ):
                self._flash, self._flash_colour = 0.6, theme.TURQUOISE
                self._shielded = False

    def reset(self) -> None:
        """Clear what another game, or another moment of this one, left on screen."""
        self._flash = 0.0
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
        ):
            part.reset()

    def draw(self, scene: Scene, elapsed: float, shows_hints: bool = True) -> None:
        world = scene.world
        self._status_panel.draw(world)
        self._weapon_panel.draw(world)
        self.goal_panel.draw(world)
        self._compass.draw(world, scene.camera)
        self._target.draw(scene, elapsed)
        self._crosshair.draw(scene)
        self._hit_markers.draw(scene.time)
        self._arrows.draw(scene)
        self._dash_meter.draw(world, scene.time)
        self._statuses.draw(world)
        self._range_meter.draw(scene)
        self.captions.draw(scene.camera, elapsed)
        self._flash *= scene.settings.flashes
        self._draw_edge_tint(scene, elapsed)
        self._prompt.draw(world)
        self._boss_bar.draw(world, elapsed)
        self._banner.draw(world)
        if shows_hints:
            self.hints.draw(world, elapsed)

    def _draw_edge_tint(self, scene: Scene, elapsed: float) -> None:
        """Tint the screen's edge: briefly for a hit, and for as long as a danger lasts."""
        world, player = scene.world, scene.world.player
        colour, strength = self._flash_colour, self._flash
        self._flash = ease_toward(self._flash, 0, _FLASH_DECAY_RATE, elapsed)
        low_health = player.health <= LOW_HEALTH * world.tuning.player.body.health
        statuses = player_statuses(world)
        if strength < _STATUS_TINT and statuses and ("burn" in statuses or not low_health):
            colour, strength = LOOKS[next(iter(statuses))].colour, _STATUS_TINT
        elif strength < _LOW_HEALTH_TINT and low_health:
            colour, strength = theme.RED, _LOW_HEALTH_TINT
        if strength > _MIN_TINT:
            scene.vignette.show(colour[:3], strength, self._shielded and colour == theme.TURQUOISE)
