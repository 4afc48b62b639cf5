"""Makes a level's solid geometry, once: shots hit it and the view draws it."""

import msgspec
import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.content.schema.level import SPAWNER_GLYPHS, Grid, Level, cell_centre, prop_legs, read_grid
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.geometry import Floats, Vector, lifted, plan
from fps.core.layers import Layer
from fps.core.units import CELL
from fps.sim.space.collision_boxes import Clip
from fps.sim.space.footing import Footing
from fps.sim.space.pathfinding import Routes, Walker
from fps.sim.space.raycast import Surfaces
from fps.sim.space.rock import build_rock
from fps.sim.space.skyline import Skyline
from fps.sim.space.terrain import Fixture, Terrain, Vent

_GLYPH_LAYERS = {
    "#": Layer.WALL,
    "=": Layer.BORDER,
    "~": Layer.VOLCANIC,
    "M": Layer.MONUMENT,
    SPAWNER_GLYPHS: Layer.SPAWNER,
}
_latest: dict[bytes, Terrain] = {}


def terrain_for(level: Level, tuning: Tuning) -> Terrain:
    """Return a level's terrain. The latest is kept, so a quickload or a new life builds none."""
    movement = tuning.player.movement
    walker = Walker(movement.step_height, movement.jump_height, tuning.rules.pursuit.cliff_detour)
    key = msgspec.msgpack.encode([level, tuning.props, walker])
    if key not in _latest:
        _latest.clear()
        _latest[key] = _build(level, tuning, walker)
    return _latest[key]


def fixture_triangles(fixture: Fixture) -> Floats:
    model = model_triangles(fixture.model)
    flat = exact.multiply(model[..., 0] + 1j * model[..., 1], exact.rotation(fixture.yaw))
    placed: Floats = np.stack([flat.real, flat.imag, model[..., 2]], axis=-1) + fixture.pos
    return placed


def _build(level: Level, tuning: Tuning, walker: Walker) -> Terrain:
    grid = read_grid(level)
    clip = _clip(grid, level, tuning)

    def on_floor(at: complex) -> Vector:
        return lifted(at, clip.floor_at(at))

    monument = next(map(on_floor, grid.centres("M")), None)
    vents = [
        Vent(int(digit), level.spawners[digit].enemy, on_floor(at))
        for digit in sorted(level.spawners)
        for at in grid.centres(digit)
    ]
    fixtures = [Fixture("spawner", vent.pos) for vent in vents]
    fixtures += [Fixture("monument", monument)] if monument else []
    traders, cannons = [], []
    for prop in level.props:
        spec = tuning.props[prop.kind]
        foot = min(clip.floor_at(leg) for leg in prop_legs(prop, tuning))
        pos = lifted(cell_centre(complex(*prop.at)), foot)
        fixtures.append(Fixture(spec.model, pos, 90.0 * prop.turns, spec.flame_height))
        traders += [pos] if spec.trades else []
        if spec.muzzle:
            ahead = exact.multiply(plan(spec.muzzle), exact.rotation(90.0 * prop.turns))
            cannons.append(lifted(plan(pos) + ahead, foot + spec.muzzle[2]))
    rock = build_rock(grid)
    drawn = np.concatenate([rock.ground, rock.mesh.triangles, *map(fixture_triangles, fixtures)])
    return Terrain(
        grid,
        rock,
        fixtures,
        monument,
        vents,
        traders,
        clip,
        Footing(clip),
        Surfaces(drawn),
        Routes(clip, walker),
        Skyline(rock.origin, rock.tops, rock.wall),
        cannons,
    )


def _clip(grid: Grid, level: Level, tuning: Tuning) -> Clip:
    inner = exact.total(grid.cells(glyphs) * int(layer) for glyphs, layer in _GLYPH_LAYERS.items())
    layers = np.pad(np.asarray(inner, np.int64), 1, constant_values=int(Layer.BORDER))
    half_width = np.full(layers.shape, CELL / 2)
    floor, summits = np.pad(grid.heights, 1), np.zeros(layers.shape)
    for prop in level.props:
        legs = prop_legs(prop, tuning)
        cells = [(int(leg.imag // CELL) + 1, int(leg.real // CELL) + 1) for leg in legs]
        height = model_triangles(tuning.props[prop.kind].model)[..., 2].max()
        for cell in cells:
            summits[cell] = min(floor[foot] for foot in cells) + height
            layers[cell] |= Layer.PROP
            half_width[cell] = tuning.props[prop.kind].width / 2
    return Clip(floor, layers, half_width, summits)
