"""How a level ends: the monument, a cleared map, or the clock."""

from fps.sim.model.events import PlaceObjects, Refused, TimeOut, Win
from fps.sim.rules import damage
from fps.sim.world import World


def update(world: World) -> None:
    state = world.state
    if world.level.goal == "clear" and state.kills and not len(world.enemies):
        _win(world)
    elif state.time_left is not None:
        state.time_left = max(state.time_left - 1, 0)
        if not state.time_left:
            world.emit(TimeOut())
            damage.kill_player(world, "time")


def place_relics(world: World, arriving: bool) -> None:
    """Touch the monument. What is missing is said once for each arrival."""
    if world.level.goal != "monument":
        return
    held = world.player.relics
    missing = max(world.tuning.rules.monument.relics - held, 0)
    if missing and not arriving:
        return
    if held:
        world.emit(PlaceObjects(held, missing))
    if missing:
        world.emit(Refused("relic_missing" if missing == 1 else "relics_missing", str(missing)))
    else:
        _win(world)


def _win(world: World) -> None:
    world.state.status = "won"
    world.emit(Win())
