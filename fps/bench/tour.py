"""The route of `fps bench --tour` through a level, and the results that it collects."""

from collections.abc import Iterator

from msgspec import Struct

from fps.bench.session import BenchSession
from fps.bench.timing import TimeSummary
from fps.core.geometry import Vector, wrap_angle, xy
from fps.sim.state.commands import Button, Command, SetGod, Teleport
from fps.sim.world import World

QUALITIES = ("low", "medium", "high")
STOP_COUNT = 6
FRAMES_AT_A_STOP = 48


class LevelResults(Struct):
    """One level at one quality."""

    level: str
    quality: str
    drawn_at: str  # a lower quality, if the driver failed at this one
    frame: TimeSummary
    processor: TimeSummary
    frames_ms: list[float]
    pictures: list[str]  # their names in the zip
    engine_log: list[str]  # what Panda3D and the driver reported, with any GL errors


class TourResults(Struct):
    """`results.json` in the zip."""

    build: str
    versions: dict[str, str]
    graphics: dict[str, object]
    peak_mb: float
    levels: list[LevelResults]


def choose_stops(world: World, count: int) -> list[Vector]:
    """Return the start, and places where things are put, spread evenly through the level's file."""
    layout = world.terrain.layout
    places = [layout.on_floor(placed.at) for placed in world.level.place if not placed.secret]
    others = min(count - 1, len(places))
    spread = (places[len(places) * (2 * index + 1) // (2 * others)] for index in range(others))
    return [world.terrain.start, *spread]


def fly(session: BenchSession, stop_count: int, frames: int) -> Iterator[list[Command]]:
    """Move the player to each stop in turn, and yield the commands of a full turn there, firing.

    The game runs, so a stop inside a trigger's area starts its fight.
    """
    world = session.game.world
    session.apply(SetGod(True))
    yaws = [wrap_angle(world.player.yaw + 360 * (frame + 1) / frames) for frame in range(frames)]
    for stop in choose_stops(world, stop_count):
        session.apply(Teleport(xy(stop), stop[2]))
        yield [Command(yaw, 0.0, Button.FIRE) for yaw in yaws]
