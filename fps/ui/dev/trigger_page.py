"""The overlay's page of triggers: their areas, what fires what, and the state that each is in."""

import math
from collections.abc import Iterator

import numpy as np

from fps.content.levels.areas import area_cells
from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Trigger
from fps.core.geometry import UP, Floats, Vector, along, direction_to
from fps.core.units import CELL, TICK
from fps.sim.entities.machinery import signals, triggers
from fps.sim.space.terrain import Terrain
from fps.sim.world import World
from fps.ui.dev import ai_state, legend
from fps.ui.dev.collision_shapes import Outlines
from fps.ui.hud.world_labels import WorldLabel
from fps.ui.map import wires
from fps.ui.map.wires import Part
from fps.ui.toolkit import theme
from fps.ui.wording import Wording
from fps.view.camera import PlayerCamera
from fps.view.render import debug_lines

_REACH = 32.0  # metres
_MAX_LABELS, _MAX_HIDDEN_LABELS, _MAX_ROWS = 10, 4, 10
_BOX_HEIGHT, _LIFT, _ARC_HEIGHT = 2.0, 1.2, 2.2  # metres
_ARC_SLOPE = 0.15  # a short arrow's height, as a share of its length
_ARROW_HEAD, _BARB_SPREAD = 0.7, 0.4  # metres, and a share of that


class TriggerPage:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._parts = wires.list_parts(terrain)
        self._wires = wires.list_wires(self._parts)

    def outline(self, world: World) -> Outlines:
        """Yield the areas within reach, and the arrows that begin or end there."""
        near = {part.entity: pos for part, pos in self._near(world)}
        for entity, pos in near.items():
            if area := getattr(entity.spec, "area", None):
                name = _trigger_state(world, entity) if entity.table == "trigger" else "mover"
                edges = debug_lines.box(area, *_height_range(world, entity, pos[2]))
                yield name, debug_lines.subdivided(edges, CELL)
        for source, target, resets in self._wires:
            if source.pos and target.pos and (source.entity in near or target.entity in near):
                ends = (along(pos, UP, _LIFT) for pos in (source.pos, target.pos))
                yield "resets" if resets else "fires", _arrow(*ends)

    def list_labels(self, world: World, eye: PlayerCamera, wording: Wording) -> list[WorldLabel]:
        """What is in sight comes first. The rest is dim, and says that it is hidden."""
        in_sight: list[WorldLabel] = []
        hidden: list[WorldLabel] = []
        for part, pos in self._near(world):
            point = along(pos, UP, _LIFT)
            if len(in_sight) == _MAX_LABELS:
                break
            if not _is_on_screen(eye, point):
                continue
            details = [describe_state(world, part, wording), *_effects(part)]
            if _is_in_sight(world, part, point):
                colour = legend.COLOURS[_colour_name(world, part)]
                in_sight.append(
                    WorldLabel(part.entity.id, point, (_heading(part), *details), colour)
                )
            elif len(hidden) < _MAX_HIDDEN_LABELS:
                where = ai_state.hiding_place(world, pos[2])
                text = f"{part.title} ({wording.text(f'overlay.{where}')})"
                hidden.append(WorldLabel(part.entity.id, point, text, theme.DIM))
        return in_sight + hidden

    def list_rows(self, world: World, wording: Wording) -> list[tuple[str, theme.Colour]]:
        """Return what has no place to be labelled: delayed names, and triggers with no area."""
        rows = []
        for signal in world.state.machinery.signals:
            key, left = "resets" if signal.resets else "fires", signal.due_at - world.state.tick
            seconds = wording.format_fixed(left * TICK, 1)
            text = wording.text("overlay.due", signal=f"{key} {signal.name}", seconds=seconds)
            rows.append((text, legend.COLOURS[key]))
        relays = [part for part in self._parts if part.entity.table == "trigger" and not part.pos]
        for part in sorted(relays, key=lambda part: _colour_name(world, part) == "spent"):
            trigger = world.level.trigger[part.entity.number]
            cause = trigger.cleared or trigger.event
            title = f"{part.title} ({cause})" if cause else part.title
            text = f"{title}: {describe_state(world, part, wording)}"
            rows.append((text, legend.COLOURS[_colour_name(world, part)]))
        if len(rows) > _MAX_ROWS:
            more = wording.text("tools.more", count=len(rows) - _MAX_ROWS + 1)
            rows[_MAX_ROWS - 1 :] = [(more, theme.MUTED)]
        return rows

    def _near(self, world: World) -> list[tuple[Part, Vector]]:
        """Return the parts within reach, the nearest first."""
        placed = [(part, part.pos) for part in self._parts if part.pos and part.has_place]
        near = (pair for pair in placed if math.dist(pair[1], world.eye) < _REACH)
        return sorted(near, key=lambda pair: math.dist(pair[1], world.eye))


def describe_state(world: World, part: Part, wording: Wording) -> str:
    entity, tr, machinery = part.entity, wording.text, world.state.machinery
    state = tr("overlay.fired" if signals.is_fired(world, entity) else "overlay.unfired")
    if isinstance(entity.spec, Trigger):
        count = f" {machinery.counts.get(entity.id, 0)}/{entity.spec.count}"
        return tr(f"overlay.{_trigger_state(world, entity)}") + count * (entity.spec.count > 1)
    if (index := world.terrain.mover_index.get(entity.id)) is not None:
        return f"{state}, top = {wording.format_number(machinery.movers[index].top, 1)}"
    if entity.table in ("pad", "light", "spawners"):
        return tr("value.yes" if signals.is_on(world, entity) else "value.no")
    numbers = {member.number for member in part.members if member.table == "place"}
    if alive := sum(index in numbers for _, index in machinery.placed_enemies):
        return f"{state}, {tr('overlay.alive', count=alive)}"
    return state


def _trigger_state(world: World, entity: Entity) -> str:
    if any(entity is other for other, _ in triggers.working(world)):
        return "armed"
    return "spent" if signals.is_fired(world, entity) else "waiting"


def _height_range(world: World, entity: Entity, z: float) -> tuple[float, float]:
    """A mover's box is its travel. A trigger with no `z` goes off on every floor of its area."""
    if (index := world.terrain.mover_index.get(entity.id)) is not None:
        site = world.terrain.movers[index]
        return min(site.start, site.end), max(site.start, site.end)
    if isinstance(entity.spec, Trigger) and entity.spec.area and entity.spec.z is None:
        floors = world.terrain.layout.floor[area_cells(entity.spec.area)]
        return float(floors.min()), float(floors[np.isfinite(floors)].max()) + _BOX_HEIGHT
    return z, z + _BOX_HEIGHT


def _colour_name(world: World, part: Part) -> str:
    return _trigger_state(world, part.entity) if part.entity.table == "trigger" else "mover"


def _heading(part: Part) -> str:
    return f"{part.path}  {part.entity.spec.name or ''}".strip()


def _effects(part: Part) -> Iterator[str]:
    for key in ("fires", "resets"):
        if names := getattr(part.entity.spec, key):
            yield f"{key}: {', '.join(names)}"


def _is_on_screen(eye: PlayerCamera, point: Vector) -> bool:
    place = eye.project(point)
    return place is not None and max(map(abs, place)) < 1


def _is_in_sight(world: World, part: Part, point: Vector) -> bool:
    """A mover's label is inside its own block, and a spawner's inside its model."""
    hit = world.space.trace(world.eye, point)
    if hit is None or (1 - hit.fraction) * math.dist(world.eye, point) < _LIFT:
        return True
    return hit.mover is not None and world.terrain.movers[hit.mover].entity is part.entity


def _arrow(start: Vector, end: Vector) -> Floats:
    """It is an arc, so that it can be followed from underneath."""
    length = math.dist(start, end)
    shares = np.linspace(0, 1, math.ceil(length) + 2)[:, None]
    lift = 4 * shares * (1 - shares) * min(length * _ARC_SLOPE, _ARC_HEIGHT) * UP
    path = start + shares * np.subtract(end, start) + lift
    back = np.array(direction_to(end, tuple(path[-2]))) * _ARROW_HEAD
    sideways = np.cross(back, UP) * _BARB_SPREAD
    head = debug_lines.segments([end + back + sideways, end + back - sideways], end)
    return np.concatenate([debug_lines.polyline(path), head])
