"""The map holds what the player has seen, and nothing else."""

from fps.ui.map.sight import RANGE, Survey

LOOK = "wait 0.3"  # the trail gains a place every quarter of a second


def seen_places(game, survey=None):
    survey = survey or Survey(game.world)
    survey.update(game.world)
    floors = game.world.terrain.static_space.floors
    centres, heights = floors.centre[survey.seen], floors.floor[survey.seen]
    return set(zip(centres.real, centres.imag, heights, strict=True))


def test_a_wall_hides_what_is_behind_it_even_where_its_cells_meet_at_corners(arena):
    game = arena("#...\n.#..\n..#.\n@..#")
    assert seen_places(game) == {(1, 1, 0), (3, 1, 0), (5, 1, 0), (1, 3, 0), (3, 3, 0), (1, 5, 0)}


def test_open_ground_is_seen_without_gaps_as_far_as_sight_reaches(arena):
    seen = seen_places(arena("\n".join(["." * 25] * 24 + ["@" + "." * 24])))
    distances = {
        (x, y, 0): abs(complex(x - 1, y - 1)) for x in range(1, 50, 2) for y in range(1, 50, 2)
    }
    assert {place for place, metres in distances.items() if metres < RANGE - 2} <= seen
    assert max(distances[place] for place in seen) < RANGE + 2


def test_a_floor_is_not_seen_through_a_slab_from_either_side(arena):
    game = arena("@......", more="slab = [{ area = [4, 0, 14, 2], bottom = 4, top = 4.5 }]")
    assert {z for _, _, z in seen_places(game)} == {0}
    game = arena("@#.....", more="slab = [{ area = [2, 0, 14, 2], bottom = 4, top = 4.5 }]")
    seen = seen_places(game.do(f"teleport 9 1 5; {LOOK}"))
    assert seen == {(1, 1, 0), *((x, 1, 4.5) for x in range(3, 14, 2))}


def test_what_is_behind_a_door_is_not_given_away_when_it_opens_from_afar(arena):
    game = arena("@....", more='door = [{ name = "gate", area = [4, 0, 6, 2] }]')
    assert max(seen_places(game.do("trigger gate; wait 1.2"))) == (5, 1, 0)
    assert max(seen_places(game.do(f"teleport 7 1; {LOOK}"))) == (9, 1, 0)


def test_what_was_seen_survives_a_save_and_is_unseen_by_a_rewind(arena):
    game = arena("@#.#.").do(f"{LOOK}; teleport 5 1; {LOOK}; save; teleport 9 1; {LOOK}")
    survey = Survey(game.world)
    assert {x for x, _, _ in seen_places(game, survey)} == {1, 5, 9}
    assert {x for x, _, _ in seen_places(game.do("rewind 0.7"), survey)} == {1}
    assert {x for x, _, _ in seen_places(game.do("load"), survey)} == {1, 5}
