"""What roofs, movers and lamps add to a level's light: a volume, shafts, and shadows that move."""

from fps.content.schema.acts import Act
from fps.content.schema.quality import Quality
from fps.core.geometry import direction
from fps.sim.world import World
from fps.view.light import shafts
from fps.view.light.scenery import needs_light_volume
from fps.view.light.volume import LightVolume
from fps.view.render import gpu
from fps.view.render.culling.occlusion import OcclusionCuller
from fps.view.render.mover_shadows import MoverShadows, mover_tops
from fps.view.render.scene_inputs import SceneInputs
from fps.view.render.shadows import ShadowMap

_SHADOW_BIAS = 0.09  # metres off a surface, so that it does not shade itself
_BIAS_TEXELS = 1.3  # the least that will do for flat walls


class LevelLight:
    """On a level with none of them, the shaders are compiled without the volume's lines."""

    def __init__(
        self, root: gpu.Node, inputs: SceneInputs, shadows: ShadowMap, quality: Quality
    ) -> None:
        self._root, self._shadows, self._quality = root, shadows, quality
        self._inputs = inputs
        self._mover_shadows = MoverShadows(shadows)
        self._volume: LightVolume | None = None
        self._shafts: shafts.ShaftRenderer | None = None

    def set_level(self, parent: gpu.Node, world: World, act: Act) -> None:
        """Call this once the level's other nodes are in the scene, and its casters are set."""
        self._mover_shadows.set_sites(world.terrain.movers)
        is_built = needs_light_volume(world) or bool(world.level.material or world.level.legend)
        bias = max(_SHADOW_BIAS, _BIAS_TEXELS * self._shadows.texel_size * is_built)
        self._inputs.set(shadow_bias=bias)
        if needs_light_volume(world):
            self._volume = volume = self._volume or LightVolume()
            self._inputs.set(**volume.set_level(world, act))
            sun, fixed = direction(act.sun_yaw, act.sun_pitch), volume.scenery
            density = shafts.ray_density(self._quality.detail)
            rays = shafts.find_rays(fixed.grid, fixed.is_open, volume.sky_shares, sun, density)
            self._shafts = shafts.ShaftRenderer(parent, rays, sun, density)
        else:
            self._volume = self._shafts = None
        has_volume = self._volume is not None
        features = gpu.ShaderFeatures(has_volume, fine_light=has_volume and self._quality.relief)
        gpu.set_shader_features(self._root, features)

    @property
    def is_catching_up(self) -> bool:
        """Whether it needs more updates, even in a paused game."""
        return self._mover_shadows.is_catching_up

    def catch_up(self, world: World, in_turns: bool = False) -> None:
        """Show a game's light and shadows in the next frame, as after a load.

        With `in_turns`, the shadows of a level that is already shown follow in the frames after it.
        """
        if in_turns:
            self._mover_shadows.postpone()
        if not (in_turns and self.is_catching_up):
            self._mover_shadows.update(mover_tops(world), all_at_once=True)
        if self._volume:
            self._volume.catch_up(world)

    def keep(self, world: World) -> None:
        """Call this after a save, to make its load quick."""
        if self._volume:
            self._volume.keep(world)

    def update(self, world: World, elapsed: float) -> None:
        self._mover_shadows.update(mover_tops(world))
        if self._volume:
            self._volume.update(world, elapsed)

    def cull(self, culler: OcclusionCuller) -> None:
        if self._shafts:
            self._shafts.cull(culler)
