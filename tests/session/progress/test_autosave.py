"""The saves that the game makes without being asked."""


def test_the_start_of_each_level_is_saved_automatically(arena):
    game = arena()
    game.session._autosave.active = True
    start = game.do("level 1 5").state
    assert game.do("hold forward; wait 1; load level-start").state == start
