"""A span or a wall that collapses: it is cracked, then it shakes, then it breaks into blocks."""

import math

import numpy as np

from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.machinery import Collapse
from fps.core.geometry import xy
from fps.sim.world import World
from fps.view.machinery import rubble
from fps.view.machinery.block_mesh import BOX_FACES, UNIT_BOX, QuadList, size_of, start_corners
from fps.view.machinery.device import Device, Moment, mover_bounds
from fps.view.machinery.span_arch import add_arch
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu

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
        self._flight = rubble.attach_flight(self._node, surfaces)
        self._rubble: rubble.Rubble | None = None

    def pose(self, moment: Moment) -> bool:
        site, world = self._site, moment.world
        mover = world.state.machinery.movers[self._index]
        if mover.top == site.start:
            seconds = moment.seconds_since_fired(self.entity)
            self._rubble, shake = None, 0 if seconds is None else SHAKE * min(0.4 + seconds, 1)
            self._node.set_pos(*(shake * math.sin((seconds or 0) * rate) for rate in (53, 67, 41)))
            self._show_still(self._whole)
            return seconds is not None
        if not self._rubble:
            push, rng = burst_direction(world, site), np.random.default_rng(self._index)
            self._rubble = rubble.Rubble(self._surfaces, world, site, push, rng)
            self._node.set_pos(0, 0, 0)
        seconds, was_cut_short = moment.seconds_since(mover.moves_at), mover.moves_at > moment.tick
        if was_cut_short or seconds >= self._rubble.seconds:
            self._show_still(self._rubble.resting)
            return False
        if self._flight.is_stashed():
            self._node.node().set_geom(0, gpu.empty_geom())
            self._flight.node().set_geom(0, self._rubble.flying)
            self._flight.unstash()
        rubble.set_flight_time(self._flight, seconds, world.playing)
        return True

    def _show_still(self, mesh: gpu.Geom) -> None:
        self._node.node().set_geom(0, mesh)
        self._flight.stash()


def _cracked_block(site: MoverSite, rng: np.random.Generator) -> QuadList:
    quads, box = QuadList(), np.where(UNIT_BOX, *start_corners(site)[::-1])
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
