"""A squadron's waves. The first starts in formation, and each other flies in when one is gone."""

from fps.core import exact
from fps.core.geometry import lifted
from fps.core.units import MAX_ENEMIES, ticks
from fps.sim.entities import spawning
from fps.sim.state.actors import Flight
from fps.sim.state.events import WaveCleared, WaveStarted
from fps.sim.world import World

_ENTRY = 14j, 22.0  # from how far behind and above its place a later wave comes
_GRACE = 2.5  # seconds before the first sortie of a wave


def still_to_come(world: World) -> int:
    waves = world.level.squadron.waves if world.level.squadron else []
    return exact.total(1 for wave in waves[world.state.waves.number :] for _ in wave.places())


def expected(world: World) -> bool:
    """Say whether any flyer is still to come, without counting them."""
    waves = world.level.squadron.waves if world.level.squadron else []
    return any(any(wave.places()) for wave in waves[world.state.waves.number :])


def update(world: World) -> None:
    squadron, waves, tick = world.level.squadron, world.state.waves, world.state.tick
    if squadron is None or world.enemies.flyers or waves.number >= len(squadron.waves):
        return
    if waves.number and not waves.next_at:
        waves.next_at = tick + ticks(world.tuning.rules.flyers.wave_pause)
        world.emit(WaveCleared(waves.number))
    if tick >= waves.next_at:
        _bring_wave(world)


def _bring_wave(world: World) -> None:
    state, squadron = world.state, world.level.squadron
    assert squadron
    wave, later = squadron.waves[state.waves.number], bool(state.waves.number)
    across, up = world.tuning.rules.flyers.spacing
    rows = []
    for letter, place in list(wave.places())[: MAX_ENEMIES - len(world.enemies)]:
        at = world.terrain.within(complex(wave.at[0] + place.real * across, wave.at[1]))
        home = lifted(at, max(wave.at[2], world.terrain.skyline.over(at) + 1) + place.imag * up)
        start = world.terrain.within(at + later * _ENTRY[0])
        row = spawning.new_enemy(world, squadron.letters[letter], start, None)
        row.z, row.alert = max(home[2] + later * _ENTRY[1], row.z * later), True
        spawning.free_of_fixtures(world, row)
        rows.append(row)
        state.flights.append(Flight(id=row.id, home=home, goal=home))
    world.enemies.add(rows)
    state.waves.number, state.waves.next_at = state.waves.number + 1, 0
    state.waves.sortie_at = state.tick + ticks(_GRACE)
    world.emit(WaveStarted(state.waves.number, len(rows)))
