"""Healers. Each keeps a tether to a few enemies near it, the most hurt first, and heals them."""

import numpy as np

from fps.core import exact
from fps.core.units import TICK_RATE, ticks
from fps.sim.combat import enemy_status
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.state.attacks import Tether
from fps.sim.world import World

_SPARE_SIGHT_TESTS = 2  # beyond one for each patient that it wants


def update(world: World) -> None:
    state, enemies = world.state, world.enemies
    if not (enemies.healers or state.tethers):
        return
    pulse = ticks(world.tuning.rules.combat.pulse)
    # The ids spread the healers' pulses over the ticks.
    due = [row for row in enemies.healers if (enemies.id.item(row) + state.tick) % pulse == 0]
    if not due and enemies.healers:
        return
    renewed = {enemies.id.item(row) for row in due}
    healers = set(map(enemies.id.item, enemies.healers)) - renewed
    state.tethers = [tether for tether in state.tethers if tether.healer in healers]
    for row in due:
        if enemies.alert[row] and not enemy_status.is_stunned(world, row):
            _heal(world, row, pulse)


def active_tethers(world: World) -> list[tuple[int, int]]:
    """Return the rows of each healer and its patient. The state may still list the dead."""
    find = world.enemies.find
    pairs = ((find(tether.healer), find(tether.patient)) for tether in world.state.tethers)
    return [
        (healer, patient)
        for healer, patient in pairs
        if healer is not None and patient is not None and not enemy_status.is_stunned(world, healer)
    ]


def _heal(world: World, row: int, pulse: int) -> None:
    enemies, spec, tick = world.enemies, world.enemies.spec(row).heal, world.state.tick
    assert spec
    # The difference of two totals, so that no fraction of a point is lost between pulses.
    amount = spec.rate * (tick + pulse) // TICK_RATE - spec.rate * tick // TICK_RATE
    for patient in _choose_patients(world, row, spec.range, spec.targets):
        healed = enemies.health.item(patient) + amount
        enemies.health[patient] = min(healed, enemies.spec(patient).health)
        tether = Tether(healer=enemies.id.item(row), patient=enemies.id.item(patient))
        world.state.tethers.append(tether)


def _choose_patients(world: World, row: int, reach: float, count: int) -> list[int]:
    """Of equally hurt enemies, it picks those nearest the player. It heals no healer or boss."""
    enemies = world.enemies
    is_near = exact.lengths(enemies.at - enemies.at.item(row)) <= reach
    rows = np.flatnonzero(is_near & enemies.can_be_healed)
    missing = enemies.max_health[rows] - enemies.health[rows]
    order = world.enemy_offsets().distance[rows].argsort(kind="stable")
    order = order[(-missing[order]).argsort(kind="stable")]
    core = hit_detection.hitbox_centre(enemies, row, enemies.spec(row).weak_point)
    patients: list[int] = []
    for other in rows[order[: count + _SPARE_SIGHT_TESTS]].tolist():
        if len(patients) < count and world.space.is_clear(core, enemies.centre(other)):
            patients.append(other)
    return patients
