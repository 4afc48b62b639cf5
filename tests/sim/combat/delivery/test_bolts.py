import pytest

from fps.sim.combat.delivery import bolts
from tests.arena import field
from tests.sim.scenarios import SQUADRON_MAP, squadron_level, until, with_enemies_alert


@pytest.mark.parametrize(
    ("dodge", "health"), [("wait 0", 85), ("hold left; wait 0.4; release left", 100)]
)
def test_a_fireball_hits_a_player_who_stands_still_and_misses_one_who_steps_aside(
    arena, dodge, health
):
    game = squadron_level(arena, "s", enemies="[soldier.shot]\ninterval = 60")
    until(game, lambda game: game.world.state.bolts).do("wait 0.4").do(dodge).do("wait 3")
    assert game.player["health"] == health


def test_rock_stops_a_fireball(arena):
    rows = SQUADRON_MAP.split()
    rows[-3] = rows[-4] = "." * 17 + "#" * 14
    game = squadron_level(
        arena, "s", floor="\n".join(rows), enemies="[soldier.shot]\ninterval = 60"
    )
    game.do("teleport 45 13")
    until(game, lambda game: game.world.state.bolts)
    bolt = game.world.state.bolts[0]
    assert bolt.ends_at - bolt.born_at < 2.2 * 60  # of the 3.9 s that its range allows
    assert game.do("teleport 45 1; wait 3").player["health"] == 100
    assert len(game.events("BoltBurst")) == 1


def test_a_bolt_far_from_the_player_coasts_just_as_it_would_fly(arena, monkeypatch):
    def play():
        game = with_enemies_alert(arena(field()).do("spawn spitter 21 14 3"))
        return game.watch(3, lambda game: [bolt.pos for bolt in game.world.state.bolts])

    coasted = play()
    monkeypatch.setattr(bolts, "_coasting_reaches", lambda _: {})
    assert any(coasted)
    assert play() == coasted
