"""The scope that frames a strong zoom. Its edge is dark, but what moves there can still be seen."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from fps.sim.player import weapon_stats
from fps.sim.world import World
from fps.ui.hud.crosshair_shape import add_spokes
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, add_box, add_group
from fps.view.camera import ease_toward
from fps.view.render import gpu
from fps.view.render.gpu import Node, set_visible

_MIN_ZOOM = 2.5
_FADE_RATE, _MIN_ALPHA = 18, 0.02
_RADIUS = 360  # of the layout, which is scaled to the view's half height
_RIM = 0.94  # the lens's share of that radius
_SHADE: theme.Colour = (0.01, 0.012, 0.02, 0.72)
_TEXELS, _SIDE_WIDTH = 512, 4000
_STADIA = ((2, 96), (14, 2), (9, 2), (9, 2))  # a post, and the marks that cross it
_POST_START, _MARK_STEP = 242, 28


class Scope:
    def __init__(self, parent: Node, canvas: Canvas) -> None:
        self._canvas = canvas
        self.node = node = add_group(parent)
        add_box(node, -_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS, theme.NO_TINT, _make_lens())
        for left in (-_RADIUS - _SIDE_WIDTH, _RADIUS):
            add_box(node, left, -_RADIUS, _SIDE_WIDTH, 2 * _RADIUS, _SHADE)
        reticle = add_group(node)
        reticle.set_color_scale(theme.with_alpha(theme.BRASS, 0.8))
        for index, size in enumerate(_STADIA):
            for stroke in add_spokes(reticle, 90, size, count=2):
                stroke.set_z(_POST_START + max(index - 1, 0) * _MARK_STEP)
        self.reset()

    def reset(self) -> None:
        self._alpha = 0.0

    def draw(self, world: World, elapsed: float) -> None:
        is_scoped = weapon_stats.zoom(world.tuning, world.player) >= _MIN_ZOOM
        self._alpha = ease_toward(self._alpha, float(is_scoped), _FADE_RATE, elapsed)
        set_visible(self.node, self._alpha > _MIN_ALPHA)
        if self._alpha > _MIN_ALPHA:
            closing = 1 + (1 - self._alpha) / 4  # the rim closes in as it appears
            self.node.set_scale(closing * self._canvas.half_height / _RADIUS)
            self.node.set_alpha_scale(self._alpha)


@cache
def _make_lens() -> Texture:
    """Return a clear disc that darkens toward a thin brass rim, with the shade outside it."""
    across = (np.arange(_TEXELS) + 0.5) / _TEXELS * 2 - 1
    radius = np.hypot(across, across[:, None]) / _RIM
    texel = 2 / _TEXELS / _RIM
    inner_shadow = 0.55 * np.clip((radius - 0.8) / 0.2, 0, 1) ** 3
    outside = np.clip((radius - 1) / texel, 0, 1)
    rim = np.clip(1.3 - np.abs(radius - 1) / texel, 0, 1)[..., None]
    shade = np.empty((_TEXELS, _TEXELS, 4))
    shade[..., :3] = _SHADE[:3]
    shade[..., 3] = _SHADE[3] * np.maximum(inner_shadow, outside)
    return gpu.make_texture(shade * (1 - rim) + rim * theme.with_alpha(theme.BRASS, 0.8))
