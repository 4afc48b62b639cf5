"""A span or a wall that collapses: it is cracked, then it shakes, then it breaks into blocks.

The blocks fly by a formula of the time since the break, and their stumps stay as rubble.
"""

import math

import numpy as np

from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.machinery import Collapse
from fps.core.collision_layers import Layer
from fps.core.geometry import Floats, xy
from fps.sim.world import World
from fps.view.machinery.block_mesh import BOX_FACES, UNIT_BOX, QuadList, size_of
from fps.view.machinery.device import Device, Moment, mover_bounds
from fps.view.machinery.span_arch import add_arch
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu

_BLOCK, _MAX_BLOCKS = 1.0, 150  # metres along a side, unless that would make too many
_GRAVITY = 17.0  # m/s²
_BURST_SPEED, _SCATTER, _SPIN = 12.0, 1.3, 4.0  # m/s, m/s and radians a second
_SPREAD_SPEED = 14.0  # m/s at which the break spreads from where it begins
_BREAKING, _LEAST_KEPT = 0.15, 0.6  # seconds, and the share of its size
_CRUMBLING = 0.5  # seconds from a block's landing until only its stump is left
_STUMP, _STUMP_SHARE = 0.6, 0.6  # metres across, and the share of the blocks that leave one
_SKID = 0.12  # seconds' worth of its speed for which a block slides on
_REACH = 14.0  # metres that rubble may fly
_LAIR_RANGE = 30.0  # metres
SHAKE = 0.05  # metres
_CRACK_WIDTH, _CRACK_STEP, _CRACK_LIFT = 0.05, 0.45, 0.008  # metres
_CRACK_SHADE = 0.12
_CRACK_AREA, _MAX_STARS = 14.0, 12  # square metres of a face for each star of cracks


def burst_direction(world: World, site: MoverSite) -> complex:
    """A wall bursts away from a boss's lair behind it, or else toward the level's start.

    What a charge breaks falls where it stood.
    """
    if isinstance(site.spec, Collapse) and site.spec.breakable:
        return 0j
    boss, middle = world.level.boss, xy(site.centre(0))
    lairs = [complex(*lair[:2]) for lair in boss.lairs] if boss else []
    lair = min(lairs, key=lambda lair: abs(lair - middle), default=None)
    if lair is not None and abs(lair - middle) < _LAIR_RANGE:
        return -side_toward(site, lair)
    return side_toward(site, xy(world.terrain.start))


def side_toward(site: MoverSite, at: complex) -> complex:
    """Return the way that a wall faces on a point's side of it. A span faces no way."""
    width, depth = size_of(site)
    if site.start - site.base <= min(width, depth):
        return 0j
    offset = at - xy(site.centre(0))
    return math.copysign(1, offset.real) if width < depth else math.copysign(1, offset.imag) * 1j


class CollapseDevice(Device):
    def __init__(
        self, parent: gpu.Node, surfaces: Surfaces, index: int, site: MoverSite, trim: int
    ) -> None:
        super().__init__(site.entity, mover_bounds(site, margin=_REACH), index)
        self._index, self._site, self._surfaces = index, site, surfaces
        quads = _cracked_block(site, np.random.default_rng(index))
        add_arch(quads, site, trim)
        self._whole = surfaces.geom(*quads.arrays())
        self.node = self._node = surfaces.attach(parent, self._whole)
        self._rubble: _Rubble | None = None

    def pose(self, moment: Moment) -> bool:
        site, mover = self._site, moment.world.state.machinery.movers[self._index]
        if mover.top == site.start:
            seconds = moment.seconds_since_fired(self.entity)
            self._rubble, shake = None, 0 if seconds is None else SHAKE * min(0.4 + seconds, 1)
            self._node.set_pos(*(shake * math.sin((seconds or 0) * rate) for rate in (53, 67, 41)))
            self._node.node().set_geom(0, self._whole)
            return seconds is not None
        self._rubble = self._rubble or _Rubble(
            moment.world, site, np.random.default_rng(self._index)
        )
        was_cut_short = mover.moves_at > moment.world.state.tick
        seconds = self._rubble.seconds if was_cut_short else moment.seconds_since(mover.moves_at)
        self._node.set_pos(0, 0, 0)
        self._node.node().set_geom(0, self._rubble.geom(self._surfaces, seconds))
        return seconds < self._rubble.seconds


def _corners(site: MoverSite) -> tuple[Floats, Floats]:
    west, south, east, north = site.spec.area
    return np.array([west, south, site.base]), np.array([east, north, site.start])


def _cracked_block(site: MoverSite, rng: np.random.Generator) -> QuadList:
    quads, box = QuadList(), np.where(UNIT_BOX, *_corners(site)[::-1])
    quads.add(box, np.take(site.faces, BOX_FACES))
    for face in box:
        across, up = face[1] - face[0], face[3] - face[0]
        size = complex(np.linalg.norm(across), np.linalg.norm(up))
        across, up = across / size.real, up / size.imag
        points = _cracks(size, rng)[..., None]
        lifted = face[0] + np.cross(across, up) * _CRACK_LIFT
        quads.add(lifted + points.real * across + points.imag * up, site.faces[SIDES], _CRACK_SHADE)
    return quads


def _cracks(size: complex, rng: np.random.Generator) -> gpu.Array:
    """Return the (quad, corner) points of cracks that wander out from a few spots of a face."""
    stars = min(math.ceil(size.real * size.imag / _CRACK_AREA), _MAX_STARS)
    arms, steps = 5, 7
    spots = rng.uniform(0.2, 0.8, (2, stars, 1, 1))
    headings = (np.arange(arms)[:, None] + rng.uniform(0, 1, (stars, arms, 1))) * math.tau / arms
    turns = np.exp(1j * (headings + rng.uniform(-0.9, 0.9, (stars, arms, steps))))
    moves = turns * rng.uniform(0.3, 1, turns.shape) * _CRACK_STEP
    path = spots[0] * size.real + 1j * spots[1] * size.imag + moves.cumsum(axis=2) - moves[..., :1]
    half = np.exp(1j * headings) * 1j * _CRACK_WIDTH * np.linspace(1, 0.1, steps)
    left, right = path + half, path - half
    quads = np.stack([right[..., :-1], right[..., 1:], left[..., 1:], left[..., :-1]], axis=-1)
    quads = quads.reshape(-1, 4)
    is_on_face = (
        (quads.real > 0) & (quads.real < size.real) & (quads.imag > 0) & (quads.imag < size.imag)
    )
    return np.asarray(quads[is_on_face.all(axis=1)])


class _Rubble:
    def __init__(self, world: World, site: MoverSite, rng: np.random.Generator) -> None:
        low, high = _corners(site)
        block = _BLOCK
        while (counts := np.maximum(np.rint((high - low) / block), 1)).prod() > _MAX_BLOCKS:
            block *= 1.1
        self._size = (high - low) / counts
        cells = np.indices(counts.astype(int).tolist()).reshape(3, -1).T
        self._starts = low + (cells + 0.5) * self._size
        count, push = len(cells), burst_direction(world, site)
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
        self._shapes = UNIT_BOX - 0.5
        # A block loses a random part of each corner as it breaks away.
        kept = rng.uniform(_LEAST_KEPT, 1, (count, 2, 2, 2, 3)) * rng.uniform(
            _LEAST_KEPT, 1, (count, 1, 1, 1, 1)
        )
        self._chips = self._shapes * (1 - kept[(slice(None), *UNIT_BOX.transpose(2, 0, 1))])
        # Each block keeps the piece of the texture that it had.
        axes = UNIT_BOX[:, [1, 3]] - UNIT_BOX[:, :1]
        corners = self._starts[:, None, None] + self._shapes * self._size
        self._metres = (corners @ axes.transpose(0, 2, 1)).reshape(-1, 4, 2)
        self._materials = np.tile(np.take(site.faces, [SIDES] * 6 if push else BOX_FACES), count)
        self._shades = rng.uniform(0.7, 1.05, count).repeat(len(UNIT_BOX))
        self._floors, leaves_stump = self._landings(world, site)
        self._falls = self._fall_times(self._floors)
        leaves_stump &= rng.random(count) < _STUMP_SHARE
        self._stumps = rng.uniform(0.45, 1.2, (count, 3)) * _STUMP * leaves_stump[:, None]
        self.seconds = float((self._delays + self._falls).max()) + _CRUMBLING

    def geom(self, surfaces: Surfaces, seconds: float) -> gpu.Geom:
        age = np.maximum(seconds - self._delays, 0)
        flown = np.minimum(age, self._falls)
        crumbled = np.minimum((age - flown) / _CRUMBLING, 1)
        eased = 1 - (1 - crumbled) ** 2
        travel = flown + _SKID * eased
        centres = self._starts + self._velocities * travel[:, None]
        centres[:, 2] = (
            self._starts[:, 2] + self._velocities[:, 2] * flown - _GRAVITY / 2 * flown**2
        )
        sizes = self._size * (1 - eased[:, None]) + self._stumps * eased[:, None]
        hop = 1.5 * crumbled * (1 - crumbled) * _STUMP
        centres[:, 2] = np.maximum(centres[:, 2], self._floors) + hop
        broken = np.minimum(age / _BREAKING, 1)[:, None, None, None]
        points = (self._shapes - self._chips * broken) * sizes[:, None, None]
        pitch, yaw = np.exp(1j * self._spins * travel[:, None]).T[..., None, None]
        upright = (points[..., 1] + 1j * points[..., 2]) * pitch
        flat = (points[..., 0] + 1j * upright.real) * yaw
        quads = np.stack([flat.real, flat.imag, upright.imag], axis=-1) + centres[:, None, None]
        left = (sizes[:, 0] > 0).repeat(len(UNIT_BOX))
        if not left.any():  # all of it has sunk in lava or the sea
            return gpu.make_geom({"vertex": np.zeros((0, 3))})
        quads, metres = quads.reshape(-1, 4, 3)[left], self._metres[left]
        return surfaces.geom(quads, self._materials[left], self._shades[left], metres=metres)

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
