"""What the player's map shows, and what it keeps secret."""

from fps.ui.map.player_map import PlayerMap
from fps.view.render.gpu import unpack_geom

SECRET_DOOR = """material = "brick"
door = [{ name = "closet", area = [6, 0, 8, 2], material = "brick" }]
switch = [{ at = [5, 1], shootable = true, fires = ["closet"] }]
place = [{ kind = "relic", at = [3, 1], secret = true }]"""


def map_of(game):
    shown = PlayerMap(game.world)
    shown.update(game.world, sea="water")
    return shown


def kinds(game):
    return {mark.kind for mark in map_of(game).marks} - {"player"}


def drawing(game):
    columns, _ = unpack_geom(map_of(game).meshes[0])
    return {name: column.tolist() for name, column in columns.items()}


def test_only_what_has_been_seen_is_marked_but_the_objective_always_is(arena):
    more = """key = [{ name = "sun", at = [3, 1] }]
door = [{ area = [4, 0, 6, 2], key = "sun" }]
switch = [{ at = [7, 1] }]
objective = [{ name = "go", text = "Go", at = [11, 1] }]"""
    game = arena("@...rM", more=more).do("trigger go")
    assert kinds(game) == {"key", "locked_door", "objective"}
    game.do("trigger sun; teleport 7 1; wait 0.1")
    assert kinds(game) == {"locked_door", "objective", "switch", "relic", "monument"}
    (door,) = (mark for mark in map_of(game).marks if mark.kind == "locked_door")
    assert door.icon == "disc"


def test_a_secret_door_is_drawn_exactly_as_a_wall_until_it_opens(arena):
    wall = drawing(arena("#####\n@..##", more='material = "brick"'))
    game = arena("#####\n@....", more=SECRET_DOOR)
    assert (drawing(game), kinds(game)) == (wall, set())
    game.do("teleport 5 1; press interact; wait 0.1")
    assert kinds(game) == {"door", "switch"}


def test_a_lift_is_on_both_of_its_storeys_and_an_unseen_storey_is_not_listed(arena):
    more = """slab = [{ area = [6, 0, 10, 2], bottom = 4, top = 4.5 }]
lift = [{ area = [4, 0, 6, 2], low = 0, high = 4.5 }]"""
    game = arena("@....", more=more)
    assert map_of(game).storeys == [0]
    shown = map_of(game.do("teleport 7 1 5; wait 0.1"))
    lift, player = shown.marks
    assert (shown.storeys, shown.player_storey) == ([0, 1], 1)
    assert [shown.rise_to(mark, storey) for mark in (lift, player) for storey in (0, 1)] == [
        0,
        0,
        1,
        0,
    ]


def test_a_wall_that_has_collapsed_is_drawn_as_floor(arena):
    more = 'collapse = [{ name = "breach", area = [4, 0, 6, 2], bottom = 0, top = 5, warning = 0 }]'
    roof = "slab = [{ area = [0, 0, 6, 2], bottom = 5, top = 6 }]"
    game = arena("@..", more=f"{more}\n{roof}")
    assert drawing(game) == drawing(arena("@.#", more=roof))
    assert drawing(game.do("trigger breach; wait 0.6")) == drawing(arena("@..", more=roof))
