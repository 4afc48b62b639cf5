"""Healers. Each keeps a tether to a few enemies near it, the most hurt first, and heals them."""

from fps.core import exact
from fps.core.units import TICK_RATE, ticks
from fps.sim.combat import enemy_status
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.derived import by_roster, derived
from fps.sim.state.attacks import Tether
from fps.sim.world import World

_SPARE_SIGHT_TESTS = 2  # beyond one for each patient that it wants


def update(world: World) -> None:
    state, enemies = world.state, world.enemies
    if not (enemies.healers or state.tethers):
        return
    pulse = ticks(world.tuning.rules.combat.pulse)
    due = _healers_by_beat(world).get(state.tick % pulse, ())
    if not due and enemies.healers:
        return
    healers = _healer_ids(world).difference(map(enemies.id.item, due))
    state.tethers = [tether for tether in state.tethers if tether.healer in healers]
    for row in due:
        if enemies.alert[row] and not enemy_status.is_stunned(world, row):
            _heal(world, row, pulse)


@derived(by_roster)
def _healer_ids(world: World) -> frozenset[int]:
    return frozenset(map(world.enemies.id.item, world.enemies.healers))


@derived(by_roster)
def _healers_by_beat(world: World) -> dict[int, list[int]]:
    """Return the rows that heal on each tick of a pulse. The ids spread them over its ticks."""
    enemies, pulse = world.enemies, ticks(world.tuning.rules.combat.pulse)
    rows: dict[int, list[int]] = {}
    for row in enemies.healers:
        rows.setdefault(-enemies.id.item(row) % pulse, []).append(row)
    return rows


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
    rows, tried = (is_near & enemies.can_be_healed).nonzero()[0], count + _SPARE_SIGHT_TESTS
    missing = enemies.max_health[rows] - enemies.health[rows]
    if len(hurt := (missing > 0).nonzero()[0]) >= tried:  # so the unhurt need not be sorted
        rows, missing = rows[hurt], missing[hurt]
    order = world.enemy_offsets().distance[rows].argsort(kind="stable")
    order = order[(-missing[order]).argsort(kind="stable")]
    core = hit_detection.hitbox_centre(enemies, row, enemies.spec(row).weak_point)
    patients: list[int] = []
    for other in rows[order[:tried]].tolist():
        if len(patients) < count and world.space.is_clear(core, enemies.centre(other)):
            patients.append(other)
    return patients
