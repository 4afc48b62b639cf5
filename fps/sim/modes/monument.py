"""How a level ends: the monument, a cleared map, or the clock."""

from fps.sim.combat import damage
from fps.sim.entities import boss_spawn
from fps.sim.modes import squadron
from fps.sim.player import rewards, shop
from fps.sim.state.events import PlaceObjects, Refused, TimeOut, Win
from fps.sim.world import World


def update(world: World) -> None:
    state = world.state
    near_end = world.level.goal == "clear" and state.kills and not world.enemies.flyers
    if near_end and not squadron.expected(world) and not enemies_left(world):
        _win(world)
    elif state.time_left is not None:
        state.time_left = state.time_left - (state.time_left > 0)
        if not state.time_left:
            world.emit(TimeOut())
            damage.kill_player(world, "time")


def enemies_left(world: World) -> int:
    """Return how many must still die to clear the level. With a squadron, only flyers count."""
    if world.level.squadron:
        return len(world.enemies.flyers) + squadron.still_to_come(world) + _walking_boss(world)
    awaited = world.level.boss is not None and not world.state.boss
    return len(world.enemies) + awaited


def _walking_boss(world: World) -> bool:
    """Say whether the level's boss has yet to die, and is not counted among the flyers."""
    row = world.enemies.find(world.state.boss)
    return boss_spawn.sealed(world) and (row is None or not world.enemies.flies[row])


def place_relics(world: World, arriving: bool) -> None:
    """Touch the monument. What is missing is said once for each arrival."""
    if world.level.goal != "monument":
        return
    held = world.player.relics
    missing = max(world.tuning.rules.monument.relics - held, 0)
    sealed = boss_spawn.sealed(world)
    if (missing or sealed) and not arriving:
        return
    if sealed and not missing:
        world.emit(Refused("monument_sealed"))
        return
    if held:
        world.emit(PlaceObjects(held, missing))
    if missing:
        world.emit(Refused("relic_missing" if missing == 1 else "relics_missing", str(missing)))
    else:
        _win(world)


def _win(world: World) -> None:
    world.state.status = "won"
    rewards.pay(world, world.level.reward)
    shop.restock(world)
    world.emit(Win())
