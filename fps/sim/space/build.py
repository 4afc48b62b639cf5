"""Builds a level's terrain and its space from the level file."""

import math

import msgspec
import numpy as np

from fps.content.assets import asset_files
from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import as_ref, prop_model
from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH, cell_centre, prop_legs
from fps.content.levels.layout import Layout, read_layout
from fps.content.levels.mover_sites import MoverSite, read_mover_sites
from fps.content.levels.wiring import Wiring
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.collision_layers import ENEMY_SOLID
from fps.core.geometry import Floats, Vector, with_z, xy
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.body import Body
from fps.sim.space.collision.collision_boxes import open_sky_heights
from fps.sim.space.collision.flight_height import FlightHeight
from fps.sim.space.meshes.masonry import masonry_faces, quad_triangles
from fps.sim.space.meshes.posts import post_triangles
from fps.sim.space.meshes.ray_shapes import RayShapes
from fps.sim.space.meshes.rock_mesh import WALL_ROUGHNESS, Rock, build_rock
from fps.sim.space.meshes.structure import read_structure
from fps.sim.space.pad_arcs import Arc, plan_arc
from fps.sim.space.routes.nav_edges import NavAgent
from fps.sim.space.solids import build_floors
from fps.sim.space.space import Space
from fps.sim.space.static_space import StaticSpace
from fps.sim.space.terrain import Fixture, SpawnerSite, Terrain

_latest: dict[object, Terrain] = {}
_ray_shapes = RayShapes()


def terrain_for(level: Level, tuning: Tuning) -> Terrain:
    """Return a level's terrain. The latest is cached, for quickloads and new lives."""
    movement, cliff_detour = tuning.player.movement, tuning.rules.pursuit.cliff_detour
    agent = NavAgent(
        ENEMY_SOLID,
        movement.step_height,
        movement.jump_height,
        cliff_detour,
        height=tuning.player.body.height,
        is_pursuer=True,
    )
    for_pads = (tuning.player, tuning.rules.machinery) if level.pad else None
    values = msgspec.msgpack.encode([level, tuning.props, tuning.materials, agent, for_pads])
    key = values, tuple(asset_files.current().models.values())
    if key not in _latest:
        _latest.clear()
        _latest[key] = _build(level, tuning, agent)
    return _latest[key]


def _build(level: Level, tuning: Tuning, enemy_agent: NavAgent) -> Terrain:
    layout = read_layout(level, tuning.materials)
    floors = build_floors(level, layout, tuning)
    wiring = Wiring(level)
    movers = read_mover_sites(wiring, layout)
    mover_nodes = [floors.nodes_of(*site.spans) for site in movers]
    lift_high = np.full(len(floors.floor), math.nan)
    for index, (site, nodes) in enumerate(zip(movers, mover_nodes, strict=True)):
        floors.mover[nodes] = index
        if site.is_automatic_lift:
            lift_high[nodes] = site.end

    monument = next(iter(layout.spots("M")), None)
    spawners = [
        SpawnerSite(int(digit), level.spawners[digit].enemy, pos)
        for digit in sorted(level.spawners)
        for pos in layout.spots(digit)
    ]
    props, traders, cannons = _place_props(level, layout, tuning)
    fixtures = [Fixture(as_ref("spawner"), spawner.pos) for spawner in spawners]
    fixtures += [*([Fixture(as_ref("monument"), monument)] if monument else []), *props]

    structure = read_structure(layout)
    rock, faces = build_rock(layout, structure), masonry_faces(structure)
    masonry = np.concatenate([quad_triangles(faces.quads), post_triangles(layout, floors)])
    models = [(fixture.pos, model_triangles(fixture.model)) for fixture in fixtures]
    static_space = StaticSpace(
        floors,
        open_sky_heights(floors),
        _ray_shapes.raycaster(rock, masonry, fixtures),
        FlightHeight(rock.origin, _skyline(layout, rock, movers), models),
        movers,
        mover_nodes,
        lift_high,
        enemy_agent,
    )
    return Terrain(
        layout=layout,
        wiring=wiring,
        rock=rock,
        structure=structure,
        masonry_faces=faces,
        masonry=masonry,
        static_space=static_space,
        movers=movers,
        pads=_plan_pads(level, layout, tuning, static_space),
        fixtures=fixtures,
        start=layout.spots("@")[0],
        monument=monument,
        spawners=spawners,
        traders=traders,
        cannons=cannons,
    )


def _place_props(
    level: Level, layout: Layout, tuning: Tuning
) -> tuple[list[Fixture], list[Vector], list[Vector]]:
    """Return the props, the positions of the traders, and the muzzles of the cannons."""
    props, traders, cannons = [], [], []
    for prop in level.props:
        spec, yaw = tuning.props[prop.kind], 90.0 * prop.turns
        legs = prop_legs(prop, tuning)
        z = min(layout.on_floor((leg.real, leg.imag, *prop.at[2:]))[2] for leg in legs)
        pos = with_z(cell_centre(complex(*prop.at[:2])), z)
        props.append(
            Fixture(prop_model(spec), pos, yaw, spec.flame_height, spec.period, spec.rod_height)
        )
        if spec.trades:
            traders.append(pos)
        if spec.muzzle:
            offset = exact.multiply(xy(spec.muzzle), exact.rotation(yaw))
            cannons.append(with_z(xy(pos) + offset, z + spec.muzzle[2]))
    return props, traders, cannons


def _plan_pads(level: Level, layout: Layout, tuning: Tuning, static: StaticSpace) -> list[Arc]:
    """A pad is in the middle of its cell. Its flight is planned with every door open."""
    if not level.pad:
        return []
    space, player = Space(static), tuning.player
    space.move_movers(
        {at: site.base for at, site in enumerate(static.movers) if site.kind == "door"}
    )
    body, arcs = Body(player.body.radius, player.body.height, 0.0), []
    for pad in level.pad:
        x, y, z = layout.on_floor(pad.at)
        start, rise = (
            with_z(cell_centre(complex(x, y)), z),
            pad.arc or tuning.rules.machinery.pad_arc,
        )
        arcs.append(
            plan_arc(space, start, layout.on_floor(pad.to), rise, body, player.movement.gravity)
        )
    return arcs


def _skyline(layout: Layout, rock: Rock, movers: list[MoverSite]) -> Floats:
    """Return the top of the highest thing in each of the rock's cells, other than a fixture."""
    posts = layout.has(COLUMN_GLYPH + RAIL_GLYPH) * WALL_HEIGHT
    built = np.where(layout.exists, layout.floor + posts * np.isinf(layout.ceiling), 0).max(axis=2)
    for site in movers:
        np.maximum.at(built, site.spans[:2], max(site.start, site.end))
    built[built <= layout.grid.heights] = -math.inf  # the rock has the ground's own heights
    margin = round(-rock.origin.real / CELL)
    padded = np.pad(built, margin, constant_values=-math.inf)
    skyline: Floats = np.maximum(rock.tops + rock.wall * WALL_ROUGHNESS, padded)
    return skyline
