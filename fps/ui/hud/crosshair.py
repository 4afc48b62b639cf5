"""The crosshair, with the held weapon's spread, cone, charge and reload."""

import math

from fps.sim.player import triggers, weapon_stats
from fps.ui.hud import fire_mode
from fps.ui.hud.crosshair_shape import CrosshairShape, add_spokes
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, ProgressBar, add_group
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_MAX_SPREAD, _MAX_CONE = 25, 80  # degrees that the crosshair and the cone's ring open to
_MAX_CONE_RADIUS = 0.8  # of the view's half height
_CONE_DASHES, _CHARGE_SEGMENTS, _CHARGE_RADIUS = 24, 24, 34
_NEARLY_CHARGED = 0.8  # from this share, the ring turns white


class Crosshair:
    def __init__(self, centre: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shape = CrosshairShape(centre)
        self._reload_bar = ProgressBar(centre, -30, -50, 60, 4, theme.BRASS)
        self._cone = add_group(centre)
        self._cone.set_color_scale(theme.with_alpha(theme.WHITE, 0.8))
        self._cone_dashes = add_spokes(self._cone, 0, (14, 2), _CONE_DASHES)
        self._cone_radius = 0
        self._charge_ring = add_group(centre)
        self._segments = add_spokes(self._charge_ring, 0, (7, 6), _CHARGE_SEGMENTS)
        for segment in self._segments:
            segment.set_z(_CHARGE_RADIUS)

    def draw(self, scene: Scene) -> None:
        world, player, gun = scene.world, scene.world.player, scene.world.player.gun
        spread = weapon_stats.spread(world.tuning, gun, fire_mode.is_alt(world)) if gun else 0.0
        self._shape.draw(
            scene.settings, self._radius(scene, min(spread, _MAX_SPREAD)), scene.aim.on_enemy
        )
        attack = fire_mode.attack_in_use(world)
        self._draw_cone(scene, attack.cone if attack and attack.delivery == "cone" else 0)
        self._draw_charge(triggers.charge_share(world, player))
        set_visible(self._reload_bar.node, player.reloading)
        if gun and player.reloading:
            duration = weapon_stats.reload_ticks(world.tuning, gun)
            self._reload_bar.set(1 - player.reloading / duration)

    def _radius(self, scene: Scene, degrees: float) -> float:
        """Return how far from the centre of the view a direction so far off the aim is drawn."""
        half_view = math.tan(math.radians(scene.camera.lens.get_vfov() / 2))
        return math.tan(math.radians(degrees)) / half_view * self._canvas.half_height

    def _draw_cone(self, scene: Scene, degrees: float) -> None:
        set_visible(self._cone, degrees and scene.settings.crosshair != "none")
        widest = _MAX_CONE_RADIUS * self._canvas.half_height
        radius = round(min(self._radius(scene, min(degrees, _MAX_CONE)), widest))
        if radius != self._cone_radius:
            self._cone_radius = radius
            for dash in self._cone_dashes:
                dash.set_z(radius)

    def _draw_charge(self, share: float) -> None:
        set_visible(self._charge_ring, share)
        if share:
            lit = theme.WHITE if share >= _NEARLY_CHARGED else theme.TURQUOISE
            unlit = theme.with_alpha(theme.BLACK, 0.45)
            for index, segment in enumerate(self._segments):
                segment.set_color_scale(lit if index < share * _CHARGE_SEGMENTS else unlit)
