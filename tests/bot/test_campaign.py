"""The campaign's levels are complete and distinct, and cannot be won without fighting well."""

import pytest

from fps.session import autoplay
from fps.session.session import Session
from fps.sim.validation.flaws import find_flaws
from tests.arena import shipped

CAMPAIGN = shipped().tuning.rules.campaign.levels


def start_level(level, seed=0):
    session = Session(shipped(), autosave=False)
    session.start(str(level), seed)
    return session


@pytest.mark.parametrize("number", [4, 7])
def test_running_for_the_relics_without_fighting_loses(number):
    for seed in range(2):
        session = start_level(number, seed)
        autoplay.play_level(session, shipped().bot.high, fights=False)
        assert session.game.world.state.status == "dead"


@pytest.mark.parametrize("number", [3, 6, 9])
def test_standing_still_and_holding_fire_loses_to_each_boss(arena, number):
    game = arena().do(f"level {number}; give relic 2; press slot2; hold fire; wait 0.1")
    world = game.world
    while world.playing and (row := world.enemies.find(world.state.level_boss_id)) is not None:
        game.aim_at(*world.enemies.centre(row)).do("wait 0.1")
    assert world.state.status == "dead"
    assert world.state.killed_by != "time"


@pytest.mark.parametrize("number", range(1, 10))
def test_each_act_is_a_monument_a_squadron_and_a_boss_and_each_level_is_complete(number):
    name, level = shipped().level(str(number))
    act, place = divmod(number - 1, 3)
    assert (level.act, bool(level.squadron), bool(level.boss)) == (act + 1, place == 1, place == 2)
    assert level.goal == ("clear" if place == 1 else "monument")
    assert sum(placed.secret for placed in level.place) == (1 if level.squadron else 3)
    assert "trader" in [prop.kind for prop in level.props]
    assert find_flaws(level, shipped().tuning) == ([], [])
    for language in shipped().languages:
        assert all(
            name in shipped().text(language).lines[table] for table in ("name", "brief", "lesson")
        )


def test_no_level_or_boss_is_a_copy_of_another():
    levels = [shipped().level(name)[1] for name in CAMPAIGN]
    assert len({level.floor for level in levels}) == 9
    bosses = [shipped().tuning.enemies[level.boss.kind] for level in levels if level.boss]
    assert {spec.boss.power for spec in bosses} == {"charge", "beam", "quake"}
