"""The crosshair, with the held weapon's spread, cone, charge and reload."""

import math

from fps.sim.player.weapons import triggers, weapon_stats
from fps.ui.hud.aiming import fire_mode
from fps.ui.hud.aiming.crosshair_shape import CrosshairShape
from fps.ui.hud.aiming.strokes import add_spokes, add_stroke
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.widgets import ProgressBar, add_group
from fps.view.render.gpu import Node, set_visible
from fps.view.scene import Scene

_MAX_SPREAD, _MAX_CONE = 25, 80  # degrees that the crosshair and the cone's ring open to
_MAX_CONE_RADIUS = 0.8  # of the view's half height
_CONE_DASHES, _CHARGE_SEGMENTS, _CHARGE_RADIUS = 24, 24, 34
_NEARLY_CHARGED = 0.8  # from this share, the ring turns white


def _slope(degrees: float) -> float:
    return math.tan(math.radians(degrees))


class Crosshair:
    def __init__(self, centre: Node, batched: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shape = CrosshairShape(centre)
        self._cone = add_spokes(centre, 0, (14, 2), _CONE_DASHES)
        self._cone.node.set_color_scale(theme.with_alpha(theme.WHITE, 0.8))
        self._reload_bar = ProgressBar(centre, -30, -50, 60, 4, theme.BRASS)
        self._charge_ring = add_group(batched)
        self._segments = []
        for index in range(_CHARGE_SEGMENTS):
            arm = add_group(self._charge_ring)
            arm.set_r(360 * index / _CHARGE_SEGMENTS)
            self._segments.append(add_stroke(arm, -3.5, _CHARGE_RADIUS, 7, 6))
        self._cone_angle = 0.0
        self._drawn_weapon: object = None
        self._drawn_aim: object = None
        self._drawn_timers: object = None

    def update(self, scene: Scene) -> None:
        world, player, gun = scene.world, scene.world.player, scene.world.player.gun
        is_alt = fire_mode.is_alt(world)
        weapon = gun and (gun.id, is_alt, *gun.kits, *gun.perks), scene.settings, world.tuning
        if weapon != self._drawn_weapon:
            self._drawn_weapon, self._drawn_aim = weapon, None
            attack = fire_mode.attack_in_use(world)
            self._cone_angle = attack.cone if attack and attack.delivery == "cone" else 0.0
            set_visible(self._cone.node, self._cone_angle and scene.settings.crosshair != "none")
        view_angle, half_height = scene.camera.lens.get_vfov(), self._canvas.half_height
        aim = gun and gun.extra_spread, view_angle, half_height, scene.aim.on_enemy
        if aim != self._drawn_aim:
            self._drawn_aim = aim
            pixels_per_slope = half_height / _slope(view_angle / 2)
            spread = weapon_stats.spread(world.tuning, gun, is_alt) if gun else 0.0
            radius = _slope(min(spread, _MAX_SPREAD)) * pixels_per_slope
            self._shape.draw(scene.settings, radius, scene.aim.on_enemy)
            if self._cone_angle:
                radius = _slope(min(self._cone_angle, _MAX_CONE)) * pixels_per_slope
                self._cone.set(round(min(radius, _MAX_CONE_RADIUS * half_height)))
        if (timers := (player.charge, player.reloading)) != self._drawn_timers:
            self._drawn_timers = timers
            self._draw_charge(triggers.charge_share(world, player))
            set_visible(self._reload_bar.node, player.reloading)
            if gun and player.reloading:
                duration = weapon_stats.reload_ticks(world.tuning, gun)
                self._reload_bar.set(1 - player.reloading / duration)

    def _draw_charge(self, share: float) -> None:
        set_visible(self._charge_ring, share)
        if share:
            lit = theme.WHITE if share >= _NEARLY_CHARGED else theme.TURQUOISE
            unlit = theme.with_alpha(theme.BLACK, 0.45)
            for index, segment in enumerate(self._segments):
                segment.set_color_scale(lit if index < share * _CHARGE_SEGMENTS else unlit)
