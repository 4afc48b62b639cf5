"""What a win is worth: its time, its secrets, and the medal that they earn."""

from fps.core.units import ticks
from fps.sim.world import World
from fps.storage.playthrough import Playthrough
from fps.storage.records import MEDALS, LevelRecord, Medal


def count_secrets(world: World) -> int:
    """Return how many secrets the level has, on the game's difficulty."""
    difficulty = world.state.run.difficulty
    placed = sum(placed.secret and placed.is_on(difficulty) for placed in world.level.place)
    return max(placed, world.state.tally.secrets)  # the difficulty may have changed meanwhile


def choose_medal(par: float | None, time: int, found: int, secrets: int) -> Medal | None:
    """A win is bronze. The par time raises that by one, and so does finding every secret.

    In a level with no secrets, the par time alone is gold. `time` is in ticks.
    """
    if par is None:
        return None
    is_fast = time <= ticks(par)
    is_thorough = found >= secrets if secrets else is_fast
    return MEDALS[is_fast + is_thorough]


def record_of(world: World, playthrough: Playthrough) -> LevelRecord | None:
    """Return the record of a level that has just been won, or None if the run is unranked."""
    if not (conditions := playthrough.ranked):
        return None
    time, found = playthrough.level_time(world.state.tick), world.state.tally.secrets
    secrets = count_secrets(world)
    return LevelRecord(
        campaign=playthrough.campaign,
        level=world.level_id,
        difficulty=conditions.difficulty,
        ticks=time,
        aim=conditions.aim,
        speed=conditions.speed,
        secrets=found,
        secrets_in_level=secrets,
        medal=choose_medal(world.level.par, time, found, secrets),
    )
