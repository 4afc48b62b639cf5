"""The squadron mode: shoot down waves of flyers. Enemies on the ground do not count.

The first wave starts in formation. Each later one flies in when the one before it is gone, and
the group that it names in `after` is dead. A wave that has a `muster`, even the first, takes that
long to fly in and form up.
"""

import math
from collections.abc import Sequence
from functools import partial

from fps.content.schema.encounters import Squadron
from fps.content.schema.level import Level
from fps.core import exact
from fps.core.geometry import with_z
from fps.core.units import MAX_ENEMIES, ticks
from fps.sim.entities import boss_spawn, entity_factory
from fps.sim.entities.machinery import groups
from fps.sim.game_mode import FlyerTactics, GameMode
from fps.sim.state.entities import FlyerState
from fps.sim.state.events import WaveCleared, WaveStarted
from fps.sim.world import World

_ENTRY_OFFSET = 14j  # metres from its place in the formation at which a later wave appears
_ENTRY_HEIGHT = 22.0  # and metres above it
_FIRST_ATTACK_DELAY = 2.5  # seconds after a wave appears
_MUSTER_HEIGHT = 2.0  # metres higher that a wave's last flyer appears, for each second of muster
_LONGEST_ENTRY = 15.0  # seconds; the rest of a longer muster is spent in formation


def create(level: Level) -> GameMode[World] | None:
    squadron = level.squadron
    if squadron is None:
        return None
    update = partial(_update, squadron)
    band = min(squadron.middle), max(squadron.middle)
    return GameMode(
        name="squadron",
        on_start=[update],
        systems=[update],
        is_won=partial(_is_won, squadron),
        flyers=FlyerTactics(squadron.attackers, squadron.interval, band),
        enemies_left=partial(_enemies_left, squadron),
        enemies_to_kill=partial(_enemies_to_kill, squadron),
        must_clear=True,
        has_waves=True,
    )


def _update(squadron: Squadron, world: World) -> None:
    waves, tick = world.state.waves, world.state.tick
    if world.enemies.flyers or waves.number >= len(squadron.waves):
        return
    if waves.number and not waves.next_at:
        waves.next_at = tick + ticks(world.tuning.rules.flyers.wave_pause)
        world.emit(WaveCleared(waves.number))
    after = squadron.waves[waves.number].after
    if tick >= waves.next_at and not (after and groups.is_left(world, after)):
        _spawn_wave(squadron, world)


def _enemies_to_kill(squadron: Squadron, world: World) -> Sequence[int]:
    """Return the flyers or, with none left, the group that holds the next wave back."""
    later_waves = squadron.waves[world.state.waves.number :]
    if world.enemies.flyers or not (later_waves and later_waves[0].after):
        return world.enemies.flyers
    return groups.living_rows(world, later_waves[0].after)


def _is_won(squadron: Squadron, world: World) -> bool:
    # The count is slow, so it is made only when nothing else stands in the way of a win.
    if not world.state.kills or world.enemies.flyers:
        return False
    later_waves = squadron.waves[world.state.waves.number :]
    are_more_to_come = any(any(wave.flyer_offsets()) for wave in later_waves)
    return not (are_more_to_come or _has_ground_boss(world))


def _enemies_left(squadron: Squadron, world: World) -> int:
    later_waves = squadron.waves[world.state.waves.number :]
    to_come = exact.total(1 for wave in later_waves for _ in wave.flyer_offsets())
    return len(world.enemies.flyers) + to_come + _has_ground_boss(world)


def _has_ground_boss(world: World) -> bool:
    """Say whether the level's boss has yet to die, and is not counted among the flyers."""
    row = world.enemies.find(world.state.level_boss_id)
    return boss_spawn.is_monument_sealed(world) and (row is None or not world.enemies.flies[row])


def _spawn_wave(squadron: Squadron, world: World) -> None:
    state, space = world.state, world.space
    wave = squadron.waves[state.waves.number]
    flies_in = state.waves.number > 0 or wave.muster is not None
    spacing_x, spacing_z = world.tuning.rules.flyers.spacing
    rows = []
    flyers = list(wave.flyer_offsets())[: MAX_ENEMIES - len(world.enemies)]
    for index, (letter, place) in enumerate(flyers):
        at = space.clamp_inside(complex(wave.at[0] + place.real * spacing_x, wave.at[1]))
        bottom = max(wave.at[2], space.obstacle_height(at) + entity_factory.FLYER_CLEARANCE)
        home = with_z(at, bottom + place.imag * spacing_z)
        start = space.clamp_inside(at + _ENTRY_OFFSET if flies_in else at)
        row = entity_factory.new_enemy(
            world,
            squadron.letters[letter],
            with_z(start, space.floor_below(start.real, start.imag, math.inf)),
            None,
        )
        stagger = _MUSTER_HEIGHT * min(wave.muster or 0, _LONGEST_ENTRY) * index / len(flyers)
        row.z = max(home[2] + _ENTRY_HEIGHT + stagger, row.z) if flies_in else home[2]
        row.alert = True
        entity_factory.lift_flyer_clear(world, row)
        rows.append(row)
        state.flyer_states.append(FlyerState(id=row.id, home=home, goal=home))
    world.enemies.add(rows)
    state.waves.number += 1
    state.waves.next_at = 0
    state.waves.next_attack_at = state.tick + ticks(wave.muster or _FIRST_ATTACK_DELAY)
    world.emit(WaveStarted(state.waves.number, len(rows)))
