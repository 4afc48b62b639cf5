import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from fps.core import layers
from fps.core.layers import Contact, Layer
from tests.arena import field

SPAWNERS = '[spawners.1]\nenemy = "basic"\n[spawners.2]\nenemy = "roller"'
PITS = ".....#.....#.\n.....#.....#.\n..1..#..2..#.\n.....#.....#.\n.....#.....#@"


def test_the_first_row_is_north_and_the_start_faces_it(arena):
    game = arena("r..\n.@.\n...", "200\n010\n000")
    assert (game.pos, game.player["yaw"], game.lying("relic")[0]["pos"]) == (
        (3, 3, 0.5),
        0,
        [1, 5, 1],
    )


def test_a_wall_is_four_metres_or_more_above_the_floor_beside_it(arena):
    surfaces = arena(".#..\n@#..\n.#..", "6000\n6000\n6000").world.terrain.surfaces
    assert not any(surfaces.clear((1, y, 6.9), (7, y, 6.9)) for y in np.linspace(0.5, 5.5, 50))


def test_lava_does_20_at_once_and_again_each_second(arena):
    game = arena("@~").do("teleport 3 1; wait 2.5")
    assert [(event["tick"], event["damage"]) for event in game.events("Ablaze")] == [
        (1, 20),
        (61, 20),
        (121, 20),
    ]
    assert game.player["health"] == 40


def test_lava_halves_speed_for_five_seconds(arena):
    game = arena("@~" + "." * 20).do("teleport 3.9 1; hold right; wait 4.9")
    assert (game.speed(), game.player["effects"]) == (approx(2.5), {"burning": 0.1})
    assert (game.do("wait 0.3").speed(), game.player["effects"]) == (approx(5), {})


@pytest.mark.parametrize(("x", "health"), [(1.99, 100), (2.01, 80)])
def test_the_centre_of_the_feet_decides_what_burns(arena, x, health):
    assert arena("@~").do(f"teleport {x} 1; wait 0.5").player["health"] == health


def test_stepping_off_and_on_burns_no_faster(arena):
    game = arena("@~")
    for _ in range(9):
        game.do("teleport 3 1; wait 0.05; teleport 1 1; wait 0.05")
    assert game.player["health"] == 80


def test_jumping_over_lava_is_safe(arena):
    game = arena("@.~..").do("hold right; wait 0.55; press jump; wait 1")
    assert (game.player["health"], game.pos[0] > 6) == (100, True)


def test_touching_the_monument_with_both_relics_wins(arena):
    game = arena("M@.r.r", goal="monument").do(
        "hold right; wait 2; release right; hold left; wait 3"
    )
    order = [event["type"] for event in game.events("PickObject", "PlaceObjects", "Win")]
    assert (order, game.state["status"]) == (
        ["PickObject", "PickObject", "PlaceObjects", "Win"],
        "won",
    )


def test_a_monument_on_a_plinth_can_be_touched_from_below(arena):
    assert (
        arena("M@", "20", goal="monument").do("give relic 2; hold left; wait 1").state["status"]
        == "won"
    )


@pytest.mark.parametrize(
    ("give", "said"), [("", ("relics_missing", "2")), ("give relic", ("relic_missing", "1"))]
)
def test_with_fewer_relics_the_monument_says_once_what_is_missing(arena, give, said):
    game = arena("M@", goal="monument").do(f"{give}; hold left; wait 2")
    assert [(event["reason"], event["detail"]) for event in game.events("Refused")] == [said]
    assert game.state["status"] == "playing"


def test_taking_a_relic_alerts_every_enemy(arena):
    game = arena(field(61, 61)).do(
        "spawn basic 10 110 5; spawn tank 110 110; spawn relic 61 3; wait 0.2"
    )
    assert not any(enemy["alert"] for enemy in game.enemies)
    assert all(enemy["alert"] for enemy in game.do("hold forward; wait 0.5").enemies)


def test_a_spawner_releases_3_to_6_of_one_kind_at_3_seconds_and_then_every_10(arena):
    counts = set()
    for seed in range(4):
        game = arena(PITS, more=SPAWNERS, seed=seed).do("wait 24")
        rounds = game.events("SpawnRound")
        beats = [
            (tick, *which) for tick in (180, 780, 1380) for which in ((1, "basic"), (2, "roller"))
        ]
        assert [(event["tick"], event["spawner"], event["kind"]) for event in rounds] == beats
        assert len(game.enemies) == sum(event["count"] for event in rounds)
        counts |= {event["count"] for event in rounds}
    assert counts == {3, 4, 5, 6}


def test_a_spawner_warns_just_before_each_round(arena):
    warnings = arena(PITS, more=SPAWNERS).do("wait 14").events("SpawnWarning")
    assert [event["tick"] for event in warnings if event["spawner"] == 1] == [108, 708]


def test_a_spawner_skips_a_round_while_18_of_its_own_are_alive(arena):
    game = arena(PITS, more=SPAWNERS, rules="[spawner]\ncount = [6, 6]").do(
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
        assert game.world.terrain.clip.fits(at, 0.45, 0)
        assert abs(at - game.world.player.at) > 0.45 + game.world.tuning.enemies[kind].radius


def test_a_spawner_cannot_be_destroyed(arena):
    game = arena("1\n.\n@", more='[spawners.1]\nenemy = "basic"').do(
        "look 0 -10; hold fire; wait 2.9"
    )
    assert {shot["traces"][0]["hit"] for shot in game.events("Shot")} == {"surface"}
    assert game.do("wait 0.2").events("SpawnRound")


def test_one_totem_is_held_at_a_time(arena):
    game = arena().do("spawn totem 21 3; spawn totem 21 6; hold forward; wait 2")
    assert (
        game.state["quest"]["totem"],
        len(game.events("PickTotem")),
        len(game.lying("totem")),
    ) == (True, 1, 1)


@pytest.mark.parametrize(("before", "after", "left"), [(50, 70, 0), (95, 100, 0), (100, 100, 1)])
def test_a_health_boost_gives_20_and_is_left_lying_at_full_health(arena, before, after, left):
    game = arena().do(f"set health {before}; spawn health_boost 21 3; hold forward; wait 1")
    assert (game.player["health"], len(game.lying("health_boost"))) == (after, left)
    assert len(game.events("HealthBoost")) == 1 - left


def test_a_speed_boost_doubles_speed_for_five_seconds(arena):
    game = arena(field(5, 60)).do("spawn speed_boost 5 1; hold forward; wait 4.9")
    assert (game.speed(), len(game.events("SpeedBoost"))) == (approx(10), 1)
    assert game.do("wait 0.3").speed() == approx(5)


def test_effects_have_separate_timers_and_multiply(arena):
    game = arena("@~" + "." * 30).do("give speed_boost; wait 2; teleport 3.9 1; hold right; wait 1")
    assert game.speed() == approx(5)
    assert game.do("wait 2.5").speed() == approx(2.5)


def test_nothing_is_picked_up_from_another_floor(arena):
    assert arena("@.", "08").do("spawn money 2.3 1; hold right; wait 1").lying("money")


def test_when_time_runs_out_the_player_is_killed_totem_or_not(arena):
    game = arena(more="time_limit = 2").do("give totem; wait 1.99")
    assert game.state["status"] == "playing"
    order = [
        event["type"]
        for event in game.do("wait 1").events("TimeOut", "PlayerKilled", "Resurrection")
    ]
    assert (order, game.state["time_left"], game.state["status"]) == (
        ["TimeOut", "PlayerKilled"],
        0,
        "dead",
    )


def test_a_level_to_clear_is_won_by_the_last_kill(arena):
    game = arena(goal="clear").do("wait 1; spawn basic 21 8 2 still; hold fire; wait 1.2")
    assert (game.state["status"], len(game.enemies)) == ("playing", 1)
    assert game.do("wait 2").state["status"] == "won"


def test_every_layer_is_one_bit_of_32():
    assert sorted(layer.bit_count() for layer in Layer) == [1] * len(Layer)
    assert max(Layer) < 2**32


@pytest.mark.parametrize(
    ("contact", "event", "lines"),
    [
        (Contact.ATTACK, "Attack", "spawn basic 3 3 still; press melee; press fire"),
        (Contact.DAMAGE, "Damage", "spawn basic 3 3"),
        (Contact.PLACE_OBJECTS, "PlaceObjects", "give relic; hold left"),
        (Contact.PICK_OBJECT, "PickObject", "spawn relic 3 1"),
        (Contact.PICK_TOTEM, "PickTotem", "spawn totem 3 1"),
        (Contact.PICK_MONEY, "PickMoney", "spawn money 3 1"),
        (Contact.HEALTH_BOOST, "HealthBoost", "set health 5; spawn health_boost 3 1"),
        (Contact.SPEED_BOOST, "SpeedBoost", "spawn speed_boost 3 1"),
        (Contact.ABLAZE, "Ablaze", "hold right"),
    ],
)
def test_each_contact_is_decided_by_its_row_of_the_table(arena, monkeypatch, contact, event, lines):
    def raised():
        layers.contacts.cache_clear()
        return arena("...\nM@~", goal="monument").do(f"{lines}; wait 1").events(event)

    with monkeypatch.context() as patch:
        patch.setattr(layers, "TABLE", [row for row in layers.TABLE if row[2] is not contact])
        without = raised()
    assert raised()
    assert not without
