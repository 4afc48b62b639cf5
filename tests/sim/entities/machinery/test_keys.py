from tests.sim.buildings import GALLERY, HALL, door, fired, top

LOCKED = door('key = "sun"') + '\nkey = [{ name = "sun", at = [1, 3], fires = ["taken"] }]'


def test_a_locked_door_names_its_key_once_each_time_that_the_player_comes_up(arena):
    game = arena(HALL, more=LOCKED).do("teleport 3 7; wait 0.5; teleport 3 1; wait 0.1")
    refusals = game.do("teleport 3 7; wait 0.5").events("Refused")
    assert [(event["reason"], event["detail"]) for event in refusals] == [
        ("door_locked", "sun")
    ] * 2
    assert top(game) == 4


def test_a_key_is_taken_by_touch_opens_its_door_and_is_kept(arena):
    game = arena(HALL, more=LOCKED).do("teleport 1 3; wait 0.1")
    assert (fired(game), top(game)) == (["taken"], 4)
    game.do("teleport 3 7; wait 1.1")
    assert (top(game), game.state["quest"]["keys"], game.refusals()) == (0, ["sun"], [])


def test_another_key_does_not_open_a_door(arena):
    game = arena(HALL, more=LOCKED.replace('name = "sun"', 'name = "moon"'))
    assert top(game.do("teleport 1 3; wait 0.1; teleport 3 7; wait 0.2")) == 4


def test_a_key_is_not_taken_through_a_floor(arena):
    thin = GALLERY.replace("3.5", "1.9").replace("top = 4", "top = 2")
    game = arena(HALL, more=f'slab = [{thin}]\nkey = [{{ name = "sun", at = [3, 15, 2] }}]')
    assert game.do("teleport 3 15; press jump; wait 0.5").state["quest"]["keys"] == []
    assert game.do("teleport 3 15 2; wait 0.1").state["quest"]["keys"] == ["sun"]
