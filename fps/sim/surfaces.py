"""Says what a foot or a shot touches, for the view and the audio. No rule of the game reads it."""

import math

from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH
from fps.content.levels.materials import BASALT, SIDES, TOP, UNDERSIDE
from fps.content.schema.materials import Substance
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, xy
from fps.core.units import CELL
from fps.sim.space.areas import area_holds
from fps.sim.world import World

_DEPTHS = 0.05, 0.4  # metres behind a hit at which its block is sought; drawn rock strays that far
_SLOPE = 0.7  # of a normal's z, beyond which a face is a top or an underside
_MIN_WATER = 0.03  # metres; shallower water makes no splash


def footsteps_at(world: World, feet: Vector) -> str | None:
    """Return what a step sounds like. None means basalt, which may lie under grass or ash."""
    if world.space.layers_at(xy(feet), feet[2]) & Layer.VOLCANIC:
        return "lava"
    if pool_at(world, along(feet, UP, _MIN_WATER), "water") is not None:
        return "water"
    radius = world.player_body.radius
    for side in (0, 1, -1, 1j, -1j):  # a body can stand with its centre over a drop
        at = xy(feet) + side * radius
        found = _made_of(world, (at.real, at.imag, feet[2] - _DEPTHS[0]), TOP)
        if isinstance(found, str):
            return found
        if found is not None:
            spec = world.terrain.layout.palette.spec(found)
            return spec.footsteps if spec else None
    return None


def substance_hit(world: World, pos: Vector, normal: Vector) -> Substance:
    """Return what the surface at a point is made of."""
    face = TOP if normal[2] > _SLOPE else UNDERSIDE if normal[2] < -_SLOPE else SIDES
    candidates = (_made_of(world, along(pos, normal, -depth), face) for depth in _DEPTHS)
    found = next((found for found in candidates if found is not None), BASALT)
    if isinstance(found, str):
        return found
    spec = world.terrain.layout.palette.spec(found)
    return spec.impact if spec else "stone"


def pool_at(world: World, pos: Vector, liquid: str) -> int | None:
    """Return the index of the mover, of water or of lava, that a point is under."""
    if not (world.terrain.movers and world.space.contains(xy(pos))):
        return None
    floors = world.space.floors
    index: int = floors.mover.item(floors.node_at(xy(pos), pos[2]))
    if index < 0 or world.terrain.movers[index].kind != liquid:
        return None
    return index if pos[2] < world.state.machinery.movers[index].top else None


def water_entry(world: World, start: Vector, end: Vector) -> Vector | None:
    """Return where a line that ends under water goes into it."""
    index = pool_at(world, end, "water")
    if index is None or start[2] <= (top := world.state.machinery.movers[index].top):
        return None
    share = (start[2] - top) / (start[2] - end[2])
    x, y, _ = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return (x, y, top) if area_holds(world.terrain.movers[index].spec.area, x, y) else None


def _made_of(world: World, inside: Vector, face: int) -> int | Substance | None:
    """Return a number of the palette, or a prop's own substance, or None in the open air."""
    space, layout, z = world.space, world.terrain.layout, inside[2]
    at = space.clamp_inside(xy(inside), margin=_DEPTHS[0])
    for node in space.floors.stacks[space.floors.cell_at(at)]:
        if (index := space.floors.mover.item(node)) >= 0:
            site = world.terrain.movers[index]
            is_block = site.kind in ("door", "lift")
            if is_block and site.base - _DEPTHS[1] <= z <= world.state.machinery.movers[index].top:
                return site.faces[face]
    blocks, cell = layout.blocks, (int(at.imag // CELL), int(at.real // CELL))
    block = int((blocks.bottom[cell] <= z).sum()) - 1
    faces, glyph = blocks.faces[cell][block].tolist(), blocks.glyph[cell][block]
    if z <= blocks.top[cell][block]:
        return int(faces[face])
    if glyph == "#":
        return int(faces[SIDES])
    if glyph in (COLUMN_GLYPH, RAIL_GLYPH):
        return layout.palette.trim_of(faces[SIDES])[0]
    if space.layers_at(at, z) & Layer.PROP:
        ground = space.ground_at(at)
        nearest = min(
            world.level.props,
            key=lambda prop: math.dist((*prop.at, ground)[:3], inside),
            default=None,
        )
        return world.tuning.props[nearest.kind].impact if nearest else None
    return None
