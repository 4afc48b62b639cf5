"""What the building round the listener does to sound: it shelters, rings and muffles."""

import math

from fps.audio.treatments import Treatment
from fps.core.geometry import UP, Vector, along, clamp, direction_to, unit, with_z, xy
from fps.core.units import TICK
from fps.sim import surfaces
from fps.sim.world import World

_SURVEY_TICKS = 10
_DIRECTIONS = [
    complex(math.cos(turn), math.sin(turn)) for turn in (0.2 + at * math.tau / 8 for at in range(8))
]
_REACH = 40.0  # metres; a wall further off than this is not heard
_SHELTER_REACH = 4.0  # metres from which open sky is heard
_SHELTER_RATE = 1.2  # the most that the shelter changes in a second
_HALL_VOLUME, _HALL_HEIGHT = 2800.0, 9.0  # cubic metres, or metres, that make a room a hall
_OPEN_ROOF_TAIL = 0.3  # share of a closed room's tail that a roof with no walls gives
_SKIN = 0.08  # metres in front of a sound, so that the surface that it is on does not hide it
_DETOUR = 1.1  # metres to the side by which a sound gets round a column or a prop
_MOUTH = 1.0  # metres over a sound's position, which is often that of its feet


class Acoustics:
    """With no world, or on open ground, it changes nothing."""

    def __init__(self, world: World | None = None) -> None:
        self._world = world if world and world.space.has_architecture else None
        self.shelter = 0.0  # 0 under the sky, and 1 deep under a roof
        self.tail: Treatment = "room"
        self.tail_level = 0.0  # 1 in a closed room
        self.is_submerged = False
        self._shelter_goal = 0.0
        self._screened: dict[tuple[int, ...], bool] = {}  # by the cubic metre, since the survey
        if self._world:
            self._survey(self._world)
            self.shelter = self._shelter_goal

    def after_tick(self) -> None:
        if self._world:
            if not self._world.state.tick % _SURVEY_TICKS:
                self._survey(self._world)
            step = _SHELTER_RATE * TICK
            self.shelter += clamp(self._shelter_goal - self.shelter, -step, step)

    def is_muffled(self, pos: Vector) -> bool:
        """Say whether a wall, a floor, a shut door or water lies between a point and the ear."""
        if not self._world:
            return False
        key = tuple(map(math.floor, pos))
        if key not in self._screened:
            self._screened[key] = self.is_submerged or _is_screened(self._world, pos)
        return self._screened[key]

    def _survey(self, world: World) -> None:
        space, ear = world.space, world.eye
        self._screened.clear()
        self.is_submerged = surfaces.pool_at(world, ear, "water") is not None
        roof = space.roof_over(space.clamp_inside(xy(ear)), ear[2])
        if math.isinf(roof):
            self._shelter_goal, self.tail_level = float(self.is_submerged), 0.0
            return
        walls = covered = 0
        area = 0.0
        for direction in _DIRECTIONS:
            hit = space.trace(ear, with_z(xy(ear) + direction * _REACH, ear[2]))
            distance = hit.fraction * _REACH if hit else _SHELTER_REACH
            nearby = space.clamp_inside(xy(ear) + direction * min(0.8 * distance, _SHELTER_REACH))
            walls += hit is not None
            covered += math.isfinite(space.roof_over(nearby, ear[2]))
            area += math.pi * distance**2 / len(_DIRECTIONS)
        self._shelter_goal = (1 + covered / len(_DIRECTIONS)) / 2
        closed = (min(walls, covered) / len(_DIRECTIONS)) ** 2
        self.tail_level = _OPEN_ROOF_TAIL + (1 - _OPEN_ROOF_TAIL) * closed
        height = roof - world.player.z
        self.tail = "hall" if area * height >= _HALL_VOLUME or height >= _HALL_HEIGHT else "room"


def _is_screened(world: World, pos: Vector) -> bool:
    ear, is_clear = world.eye, world.space.is_clear
    if math.dist(ear, pos) < _MOUTH or is_clear(ear, along(pos, direction_to(pos, ear), _SKIN)):
        return False
    mouth, side = along(pos, UP, _MOUTH), with_z(unit(xy(pos) - xy(ear)) * 1j, 0)
    return not any(
        is_clear(along(ear, side, shift), along(mouth, side, shift))
        for shift in (0, _DETOUR, -_DETOUR)
    )
