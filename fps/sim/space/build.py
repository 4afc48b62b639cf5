"""Builds a level's terrain and its space from the level file."""

import msgspec
import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.content.schema.level import SPAWNER_GLYPHS, Grid, Level, cell_centre, prop_legs, read_grid
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.collision_layers import ENEMY_SOLID, Layer
from fps.core.geometry import Floats, Vector, with_z, xy
from fps.core.units import CELL
from fps.sim.space.cells import Cells
from fps.sim.space.navigation import NavAgent
from fps.sim.space.rock_mesh import build_rock
from fps.sim.space.space import Space
from fps.sim.space.terrain import Fixture, SpawnerSite, Terrain

_GLYPH_LAYERS = {
    "#": Layer.WALL,
    "=": Layer.SEA,
    "~": Layer.VOLCANIC,
    "M": Layer.MONUMENT,
    SPAWNER_GLYPHS: Layer.SPAWNER,
}
_latest: dict[bytes, Terrain] = {}


def terrain_for(level: Level, tuning: Tuning) -> Terrain:
    """Return a level's terrain. The latest is cached, for quickloads and new lives."""
    movement = tuning.player.movement
    agent = NavAgent(
        ENEMY_SOLID, movement.step_height, movement.jump_height, tuning.rules.pursuit.cliff_detour
    )
    key = msgspec.msgpack.encode([level, tuning.props, agent])
    if key not in _latest:
        _latest.clear()
        _latest[key] = _build(level, tuning, agent)
    return _latest[key]


def fixture_triangles(fixture: Fixture) -> Floats:
    """Return the triangles of a fixture's model, in world coordinates."""
    model = model_triangles(fixture.model)
    flat = exact.multiply(model[..., 0] + 1j * model[..., 1], exact.rotation(fixture.yaw))
    placed: Floats = np.stack([flat.real, flat.imag, model[..., 2]], axis=-1) + fixture.pos
    return placed


def _build(level: Level, tuning: Tuning, enemy_agent: NavAgent) -> Terrain:
    grid = read_grid(level)
    cells = _build_cells(grid, level, tuning)

    def on_floor(at: complex) -> Vector:
        return with_z(at, cells.floor[_cell_index(at)])

    monument = next(map(on_floor, grid.centres("M")), None)
    spawners = [
        SpawnerSite(int(digit), level.spawners[digit].enemy, on_floor(at))
        for digit in sorted(level.spawners)
        for at in grid.centres(digit)
    ]
    fixtures = [Fixture("spawner", spawner.pos) for spawner in spawners]
    if monument:
        fixtures.append(Fixture("monument", monument))
    traders, cannons = [], []
    for prop in level.props:
        spec = tuning.props[prop.kind]
        yaw = 90.0 * prop.turns
        z = min(on_floor(leg)[2] for leg in prop_legs(prop, tuning))
        pos = with_z(cell_centre(complex(*prop.at)), z)
        fixtures.append(Fixture(spec.model, pos, yaw, spec.flame_height))
        if spec.trades:
            traders.append(pos)
        if spec.muzzle:
            offset = exact.multiply(xy(spec.muzzle), exact.rotation(yaw))
            cannons.append(with_z(xy(pos) + offset, z + spec.muzzle[2]))
    rock = build_rock(grid)
    drawn = np.concatenate([rock.ground, rock.mesh.triangles, *map(fixture_triangles, fixtures)])
    models = [(fixture.pos, model_triangles(fixture.model)) for fixture in fixtures]
    space = Space(cells, rock, drawn, models, enemy_agent)
    return Terrain(grid, rock, space, fixtures, monument, spawners, traders, cannons)


def _build_cells(grid: Grid, level: Level, tuning: Tuning) -> Cells:
    inner = exact.total(grid.cells(glyphs) * int(layer) for glyphs, layer in _GLYPH_LAYERS.items())
    layers = np.pad(np.asarray(inner, np.int64), 1, constant_values=int(Layer.BORDER))
    floor = np.pad(grid.heights, 1)
    half_width = np.full(layers.shape, CELL / 2)
    prop_tops = np.zeros(layers.shape)
    for prop in level.props:
        spec = tuning.props[prop.kind]
        legs = [_cell_index(leg) for leg in prop_legs(prop, tuning)]
        top = min(floor[leg] for leg in legs) + model_triangles(spec.model)[..., 2].max()
        for leg in legs:
            prop_tops[leg] = top
            layers[leg] |= Layer.PROP
            half_width[leg] = spec.width / 2
    return Cells(floor, layers, half_width, prop_tops)


def _cell_index(at: complex) -> tuple[int, int]:
    return int(at.imag // CELL) + 1, int(at.real // CELL) + 1
