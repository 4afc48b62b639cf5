"""Properties of any level with storeys and movers. FPS_SEEDS=0:300 tries many more levels."""

import os

import pytest

from fps.sim import snapshot
from fps.sim.ai.walking import walker
from fps.sim.entities.machinery import movers, riders
from fps.sim.space.space import Space
from tests.sim.stacked import scenes

SEEDS = range(*map(int, os.environ.get("FPS_SEEDS", "0:2").split(":")))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_body_is_ever_in_a_solid_and_a_save_at_any_tick_is_exact(seed):
    scenes.play_among_movers(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_hurt_or_gets_through_a_floor_or_a_shut_door(seed, monkeypatch):
    scenes.fight_across_a_seal(seed, monkeypatch)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_pursuer_that_has_an_open_way_arrives(seed):
    scenes.pursue(seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_walkers_do_the_same_one_at_a_time_as_they_do_in_arrays(seed, monkeypatch):
    singly = scenes.checksums_among_movers(seed)
    for limit in ("_FEW_WALKERS", "_FEW_PURSUERS", "_FEW_BLOCKED"):
        monkeypatch.setattr(walker, limit, 0)
    assert scenes.checksums_among_movers(seed) == singly


@pytest.mark.parametrize("seed", SEEDS)
def test_keeping_derived_data_changes_nothing(seed):
    afresh = scenes.checksums_among_movers(seed, before_tick=lambda world: world.derived.clear())
    assert scenes.checksums_among_movers(seed) == afresh


def test_the_check_finds_a_mover_that_passes_through_bodies(monkeypatch):
    monkeypatch.setattr(riders, "make_room", lambda *_: True)
    with pytest.raises(AssertionError, match="inside a solid"):
        scenes.play_among_movers(1)


def test_the_check_finds_a_save_that_forgets_the_signals(monkeypatch):
    restore = snapshot.restore

    def forgetful(saved, tuning):
        saved.state.machinery.signals.clear()
        return restore(saved, tuning)

    monkeypatch.setattr(snapshot, "restore", forgetful)
    with pytest.raises(AssertionError, match="the loaded game differs"):
        scenes.play_among_movers(0)


def test_the_check_finds_sight_that_passes_through_solids(monkeypatch):
    monkeypatch.setattr(Space, "is_clear", lambda *_: True)
    with pytest.raises(AssertionError, match="hurt through a solid"):
        scenes.fight_across_a_seal(0, monkeypatch)


def test_the_check_finds_a_lift_that_never_comes(monkeypatch):
    monkeypatch.setattr(movers, "_call_lifts", lambda _: None)
    with pytest.raises(AssertionError, match="never arrived"):
        scenes.pursue(10, seconds=15)
