"""The blocks into which a collapse breaks. The vertex shader flies them, and their stumps stay."""

import numpy as np
from panda3d import core

from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.core.collision_layers import Layer
from fps.core.geometry import Floats
from fps.core.units import TICK
from fps.sim.world import World
from fps.view.machinery.block_mesh import BOX_FACES, UNIT_BOX, start_corners
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu

_BLOCK, _MAX_BLOCKS = 1.0, 150  # metres along a side, unless that would make too many
_GRAVITY = 17.0  # m/s²
_BURST_SPEED, _SCATTER, _SPIN = 12.0, 1.3, 4.0  # m/s, m/s and radians a second
_SPREAD_SPEED = 14.0  # m/s at which the break spreads from where it begins
_LEAST_KEPT = 0.6  # of its size, as a block breaks away
_CRUMBLING = 0.5  # seconds from a block's landing until only its stump is left
_STUMP, _STUMP_SHARE = 0.6, 0.6  # metres across, and the share of the blocks that leave one
_SKID = 0.12  # seconds' worth of its speed for which a block slides on
_FACES = len(UNIT_BOX)
# The names and widths of the vertex attributes of masonry_vertex.glsl.
_COLUMNS = {"origin": 4, "flight": 4, "landing": 3, "stump": 3, "chipped": 3, "chipped_normal": 3}


def attach_flight(parent: gpu.Node, surfaces: Surfaces) -> gpu.Node:
    """Return a stashed node for flying blocks. It has a blank face, so its shader is warmed up."""
    blank = {name: np.zeros((4, width)) for name, width in _COLUMNS.items()}
    mesh = surfaces.geom(np.zeros((1, 4, 3)), np.zeros(1, np.int64), more_columns=blank)
    node = surfaces.attach(parent, mesh, "RUBBLE")
    gpu.skip_frustum_test(node.node())
    node.set_shader_input("rubble_rules", core.Vec3(_GRAVITY, _SKID, _CRUMBLING))
    set_flight_time(node, 0, is_running=False)
    node.stash()
    return node


def set_flight_time(node: gpu.Node, seconds: float, is_running: bool) -> None:
    """`seconds` are from the break to the latest tick."""
    node.set_shader_input("rubble_clock", core.Vec2(seconds, TICK * is_running))


class Rubble:
    def __init__(
        self,
        surfaces: Surfaces,
        world: World,
        site: MoverSite,
        push: complex,
        rng: np.random.Generator,
    ) -> None:
        """`push` is the way that a wall bursts, or 0 if the blocks fall where they were."""
        low, high = start_corners(site)
        block = _BLOCK
        while (counts := np.maximum(np.rint((high - low) / block), 1)).prod() > _MAX_BLOCKS:
            block *= 1.1
        self._size = (high - low) / counts
        cells = np.indices(counts.astype(int).tolist()).reshape(3, -1).T
        self._starts = low + (cells + 0.5) * self._size
        count = len(cells)
        # A wall is struck a third of the way up. The blocks nearest the blow go first and furthest.
        blow = low + (high - low) * (0.5, 0.5, 0.33 if push else 0.5)
        distances = np.linalg.norm(self._starts - blow, axis=1)
        force = (
            _BURST_SPEED
            * (1 - 0.8 * distances / (distances.max() + 1))
            * rng.uniform(0.6, 1.1, count)
        )
        self._delays = distances / _SPREAD_SPEED * rng.uniform(0.3, 1, count)
        self._velocities = rng.normal(0, _SCATTER, (count, 3)) * (1, 1, 0.3)
        self._velocities += np.outer(force, (push.real, push.imag, 0.35 * abs(push)))
        self._velocities += (self._starts - blow) * (0.5, 0.5, 0) * abs(push)
        self._spins = rng.normal(0, _SPIN / 2, (count, 2))
        # A block loses a random part of each corner as it breaks away.
        kept = rng.uniform(_LEAST_KEPT, 1, (count, 2, 2, 2, 3)) * rng.uniform(
            _LEAST_KEPT, 1, (count, 1, 1, 1, 1)
        )
        self._chipped = (UNIT_BOX - 0.5) * kept[(slice(None), *UNIT_BOX.transpose(2, 0, 1))]
        whole = self._starts[:, None, None] + (UNIT_BOX - 0.5) * self._size
        # Each block keeps the piece of the texture that it had.
        axes = UNIT_BOX[:, [1, 3]] - UNIT_BOX[:, :1]
        metres = (whole @ axes.transpose(0, 2, 1)).reshape(-1, 4, 2)
        materials = np.tile(np.take(site.faces, [SIDES] * _FACES if push else BOX_FACES), count)
        shades = rng.uniform(0.7, 1.05, count).repeat(_FACES)
        self._floors, leaves_stump = self._landings(world, site)
        self._falls = self._fall_times(self._floors)
        leaves_stump &= rng.random(count) < _STUMP_SHARE
        self._stumps = rng.uniform(0.45, 1.2, (count, 3)) * _STUMP * leaves_stump[:, None]
        self.seconds = float((self._delays + self._falls).max()) + _CRUMBLING
        self.flying = surfaces.geom(
            whole.reshape(-1, 4, 3), materials, shades, metres=metres, more_columns=self._columns()
        )
        self.resting = gpu.empty_geom()  # if all of it sinks in lava or the sea
        if (left := leaves_stump.repeat(_FACES)).any():
            quads = self._resting_quads()[left]
            self.resting = surfaces.geom(quads, materials[left], shades[left], metres=metres[left])

    def _columns(self) -> dict[str, Floats]:
        by_block = (
            np.column_stack([self._starts, self._delays]),
            np.column_stack([self._velocities, self._falls]),
            np.column_stack([self._spins, self._floors]),
            self._stumps / self._size,
        )
        chipped = (self._chipped * self._size).reshape(-1, 4, 3)
        by_vertex = (
            *(column.repeat(4 * _FACES, axis=0) for column in by_block),
            chipped.reshape(-1, 3),
            gpu.face_normals(chipped).repeat(4, axis=0),
        )
        return dict(zip(_COLUMNS, by_vertex, strict=True))

    def _resting_quads(self) -> Floats:
        """Return the stumps' faces where masonry_vertex.glsl leaves them."""
        travel = (self._falls + _SKID)[:, None]
        centres = self._starts + self._velocities * travel
        centres[:, 2] = self._floors
        points = self._chipped * self._stumps[:, None, None]
        pitch, yaw = np.exp(1j * self._spins * travel).T[..., None, None]
        upright = (points[..., 1] + 1j * points[..., 2]) * pitch
        flat = (points[..., 0] + 1j * upright.real) * yaw
        turned: Floats = np.stack([flat.real, flat.imag, upright.imag], axis=-1)
        return (turned + centres[:, None, None]).reshape(-1, 4, 3)

    def _fall_times(self, floors: Floats | float) -> Floats:
        rise, drop = self._velocities[:, 2], np.maximum(self._starts[:, 2] - floors, 0)
        return np.asarray((rise + np.sqrt(rise**2 + 2 * _GRAVITY * drop)) / _GRAVITY)

    def _landings(self, world: World, site: MoverSite) -> tuple[Floats, gpu.Array]:
        """Return the floor under each block's end, and whether that is firm and stays still."""
        space, floors = world.space, np.full(len(self._starts), site.end)
        for _ in range(2):  # where it lands and when depend on each other
            ends = self._starts + self._velocities * (self._fall_times(floors) + _SKID)[:, None]
            points = np.array([space.clamp_inside(complex(x, y)) for x, y, _ in ends.tolist()])
            nodes = space.floors.nodes_at(points, site.base)
            floors = np.minimum(space.floors.floor[nodes], site.start)
        is_firm = space.floors.layers[nodes] & (Layer.VOLCANIC | Layer.SEA | Layer.WALL) == 0
        still = [site.kind == "water" for site in world.terrain.movers]
        is_still = np.array([*still, True])[space.floors.mover[nodes]]
        return floors, is_firm & is_still & (self._fall_times(floors) > 0)
