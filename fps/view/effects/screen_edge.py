"""Shows the player's burn, slow and stun, and a zoom's lens, at the edge of the view."""

from panda3d.core import Vec3

from fps.sim.player import status
from fps.sim.world import World
from fps.view.camera import PlayerCamera, ease_toward
from fps.view.effects.vignette import attach_edge_ring
from fps.view.render import gpu

_FADE_RATE = 12  # per second
_LENS_CLEAR = 0.3  # fraction of the way to the edge; a round lens comes further in than the rest
_UNSEEN = 0.01


class ScreenEdge:
    def __init__(self, parent: gpu.Node) -> None:
        self._node = parent.attach_new_node("screen edge")
        self._dynamic_inputs = gpu.DynamicShaderInputs(self._node)
        self._rings = {"lens": attach_edge_ring(self._node, "screen_edge", "LENS", 5, _LENS_CLEAR)}
        for sort, name in enumerate(("slow", "burn", "stun"), start=6):
            self._rings[name] = attach_edge_ring(self._node, "screen_edge", name.upper(), sort)
        self._dynamic_inputs.set(**dict.fromkeys(self._rings, Vec3(0)))
        self.strengths = dict.fromkeys(self._rings, 0.0)

    def draw(self, world: World, camera: PlayerCamera, elapsed: float, flashes: bool) -> None:
        """Without `flashes`, the patterns hold still."""
        player = world.player
        goals = {
            "lens": camera.zoom_depth,
            "slow": "slow" in player.effects,
            "burn": status.is_burning(player),
            "stun": status.is_stunned(player),
        }
        for name, ring in self._rings.items():
            goal = goals[name] * world.playing
            if not (goal or self.strengths[name] > _UNSEEN):
                continue
            strength = ease_toward(self.strengths[name], goal, _FADE_RATE, elapsed)
            self.strengths[name] = strength
            gpu.set_visible(ring, strength > _UNSEEN)
            if strength > _UNSEEN:
                self._dynamic_inputs.set(**{name: Vec3(strength, flashes, camera.aspect)})
