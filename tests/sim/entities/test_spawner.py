import pytest

from fps.sim.space.body import Body

SPAWNERS = '[spawners.1]\nenemy = "basic"\n[spawners.2]\nenemy = "roller"'
SPAWNER_MAP = ".....#.....#.\n.....#.....#.\n..1..#..2..#.\n.....#.....#.\n.....#.....#@"


def test_a_spawner_releases_3_to_6_of_one_kind_at_3_seconds_and_then_every_10(arena):
    counts = set()
    for seed in range(4):
        game = arena(SPAWNER_MAP, more=SPAWNERS, seed=seed).do("wait 24")
        rounds = game.events("SpawnRound")
        beats = [
            (tick, *which) for tick in (180, 780, 1380) for which in ((1, "basic"), (2, "roller"))
        ]
        assert [(event["tick"], event["spawner"], event["kind"]) for event in rounds] == beats
        assert len(game.enemies) == sum(event["count"] for event in rounds)
        counts |= {event["count"] for event in rounds}
    assert counts == {3, 4, 5, 6}


def test_a_spawner_warns_just_before_each_round(arena):
    warnings = arena(SPAWNER_MAP, more=SPAWNERS).do("wait 14").events("SpawnWarning")
    assert [event["tick"] for event in warnings if event["spawner"] == 1] == [108, 708]


def test_a_spawner_skips_a_round_while_18_of_its_own_are_alive(arena):
    game = arena(SPAWNER_MAP, more=SPAWNERS, rules="[spawner]\ncount = [6, 6]").do(
        "spawn basic 3 3 30; wait 45"
    )
    assert [event["tick"] for event in game.events("SpawnRound") if event["spawner"] == 1] == [
        180,
        780,
        1380,
    ]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", ["basic", "tank"])
def test_a_spawner_never_releases_inside_a_solid_or_the_player(arena, seed, kind):
    game = arena("###.\n#1@.\n#..#", more=f'[spawners.1]\nenemy = "{kind}"', seed=seed).do("wait 3")
    assert len(game.enemies) >= 3
    for at in game.world.enemies.at:
        assert game.world.space.fits(at, 0, Body(0.45, 1.8, step_height=0))
        assert abs(at - game.world.player.at) > 0.45 + game.world.tuning.enemies[kind].radius


def test_a_spawner_cannot_be_destroyed(arena):
    game = arena("1\n.\n@", more='[spawners.1]\nenemy = "basic"').do(
        "look 0 -10; hold fire; wait 2.9"
    )
    assert {shot["traces"][0]["hit"] for shot in game.events("Shot")} == {"surface"}
    assert game.do("wait 0.2").events("SpawnRound")


def rounds(game):
    return [(event["tick"], event["count"]) for event in game.events("SpawnRound")]


TIMED = '[spawners.1]\nenemy = "dummy"\nname = "s"\nfirst_round = 0.5\ninterval = 1\ncount = [2, 2]'


def test_a_level_sets_a_spawners_timing_and_firing_stops_it(arena):
    game = arena("1..\n..@", more=TIMED).do("wait 2; trigger s; wait 1")
    assert rounds(game) == [(30, 2), (90, 2)]


def test_a_spawner_that_waits_counts_from_when_it_is_fired(arena):
    game = arena("1..\n..@", more=f"{TIMED}\nwaits = true").do("wait 1.25; trigger s; wait 1")
    assert rounds(game) == [(105, 2)]


def test_a_spawner_beside_a_built_wall_puts_nobody_on_top_of_it(arena):
    wall = "slab = [{ area = [2, 0, 4, 6], bottom = 0, top = 4 }]"
    game = arena("...\n1..\n..@", more=f"{wall}\n{TIMED.replace('2, 2', '9, 9')}").do("wait 0.5")
    assert [enemy["pos"][2] for enemy in game.enemies] == [0] * 9
