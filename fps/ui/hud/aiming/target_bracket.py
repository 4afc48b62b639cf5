"""The four corners round the enemy that the player is targeting.

stroke.vert projects and sizes them, so a frame has only to say where the enemy is drawn.
"""

from panda3d.core import Camera, NodePath, PTA_LVecBase2f, PTA_LVecBase3f

from fps.ui.hud.aiming.strokes import Stroke, StrokeSet
from fps.ui.toolkit import theme
from fps.view.camera import ease_toward
from fps.view.render.gpu import Node
from fps.view.scene import Scene

_STROKE_LENGTH, _STROKE_WIDTH = 10, 2
_PAD = 4
_WIDTH_SHARE = 1.3  # of the enemy's radius
_DIMMED = theme.with_alpha(theme.DIM, 0.8)
_SNAP_DISTANCE = 16.0  # the bracket closes in on a new target from this far out
_SNAP_RATE, _FADE_RATE = 18, 30


def _corner_strokes() -> list[Stroke]:
    """Each corner is the upper right one, turned. Its two strokes end at its tip."""
    along_top = complex(-_STROKE_LENGTH, -_STROKE_WIDTH) / 2
    down_side = complex(-_STROKE_WIDTH, -_STROKE_LENGTH) / 2
    return [
        Stroke(centre * quarter, turn * quarter, (1 + 1j) * quarter)
        for quarter in (1, -1j, -1, 1j)
        for centre, turn in ((along_top, 1), (down_side, 1j))
    ]


class TargetBracket:
    """With no target it is still drawn, with no opacity, so its shader is ready for the first."""

    def __init__(self, centre: Node) -> None:
        size = _STROKE_LENGTH, _STROKE_WIDTH
        self.strokes = StrokeSet(centre, size, _corner_strokes(), "BRACKET")
        self._feet, self._size = PTA_LVecBase3f.empty_array(1), PTA_LVecBase2f.empty_array(1)
        self.strokes.node.set_shader_inputs(
            body_feet=self._feet,
            body_size=self._size,
            viewer=NodePath(Camera("none yet")),  # a frame may come before the first `follow_view`
        )
        self._scene: Scene | None = None
        self.colour: theme.Colour | None = None
        self.reset()

    def reset(self) -> None:
        """Hide it. It will close in on its next target."""
        self._row: int | None = None
        self._snap, self._opacity = _SNAP_DISTANCE, 1.0
        self.strokes.set(spread=0, opacity=0)

    def update(self, scene: Scene, row: int, is_dimmed: bool, elapsed: float) -> None:
        world, spec = scene.world, scene.world.enemies.spec(row)
        self._row, self._size[0] = row, (spec.radius * _WIDTH_SHARE, spec.height)
        self._snap = ease_toward(self._snap, 0, _SNAP_RATE, elapsed)
        # A target is kept for a moment out of sight, but is not marked through a floor or a door.
        is_screened = world.player.target_hidden and world.space.has_architecture
        self._opacity = ease_toward(self._opacity, 0 if is_screened else 1, _FADE_RATE, elapsed)
        self.strokes.set(_PAD + self._snap, self._opacity)
        colour = _DIMMED if is_dimmed else theme.TURQUOISE if scene.aim.auto else theme.WHITE
        if colour != self.colour:
            self.colour = colour
            self.strokes.node.set_color_scale(colour)

    def follow_view(self, scene: Scene) -> None:
        if scene is not self._scene:  # a change of quality makes a new one
            self._scene = scene
            self.strokes.node.set_shader_input("viewer", scene.camera.node)
        if self._row is not None:
            self._feet[0] = scene.enemies.position(self._row)
