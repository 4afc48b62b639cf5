"""How a dying boss is shown, which must follow from the state alone."""

import pytest

from fps.sim.combat import damage, sources
from fps.view.actors import dying_bosses


def killed(arena, kind, goal="none"):
    config = f"[{kind}]\nhealth = 1\n[{kind}.boss]\nentrance = 0.1"
    game = arena(goal=goal, enemies=config).do(f"spawn {kind} 21 17; wait 0.2")
    damage.destroy(game.world, [0], sources.CRASH)
    return game.do("wait 0.02")


def shown(game, seconds_since_end=0.0):
    (boss,) = dying_bosses.now(game.world, seconds_since_end)
    return boss


def test_a_load_or_a_rewind_shows_the_same_moment_of_a_death(arena):
    game = killed(arena, "roc").do("save; load; wait 2; save")
    falling = shown(game)
    assert falling.feet[2] > 1
    assert shown(game.do("wait 1")).feet[2] == 0
    assert shown(game.do("rewind 1")) == falling
    assert shown(game.do("wait 0.5; load")) == falling


def test_a_death_plays_to_its_end_after_a_win_has_stopped_the_clock(arena):
    game = killed(arena, "titan", goal="clear")
    assert game.state["status"] == "won"
    assert shown(game, 3).progress == pytest.approx(0.5, abs=0.01)
    assert dying_bosses.now(game.world, 8.1) == []


def test_the_heart_goes_dark_before_it_bursts_and_flickers_only_with_flashes(arena):
    boss = shown(killed(arena, "titan"))

    def glows(flashes):
        return [boss._replace(progress=step / 200).glow(flashes) for step in range(121)]

    steady, flickering = glows(flashes=False), glows(flashes=True)
    assert steady[:80] == sorted(steady[:80])
    assert flickering[:80] != sorted(flickering[:80])
    assert steady[104] < 0.05 < 10 < steady[120]
