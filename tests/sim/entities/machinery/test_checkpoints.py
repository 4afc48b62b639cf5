from tests.sim.buildings import HALL, door, top

LEVEL = f"""time_limit = 100
checkpoint = [{{ at = [3, 5], facing = 90 }}, {{ name = "late", at = [3, 15], waits = true }}]
place = [{{ kind = "money", at = [1, 1] }}, {{ kind = "tank", at = [3, 17], still = true }}]
{door("speed = 20")}"""


def die(game):
    game.do("set health 0").session.proceed()
    return game


def test_with_no_checkpoint_a_new_life_starts_the_level_again(arena):
    game = die(arena(HALL, more=LEVEL).do("trigger gate; wait 0.3"))
    assert (game.pos, top(game), game.state["tick"]) == ((3, 1, 0), 4, 0)


def test_a_new_life_goes_back_to_the_game_as_it_was_at_the_checkpoint(arena):
    game = arena(HALL, more=LEVEL).do("trigger gate; wait 0.3; teleport 3 4; wait 0.1")
    game.do("press fire; teleport 1 1; wait 0.1")
    assert (game.player["money"], game.enemy["health"] < 900) == (25, True)
    for lives in (2, 1):
        player = die(game).player
        assert (game.pos, player["yaw"], player["lives"], player["money"]) == (
            (3, 5, 0),
            90,
            lives,
            0,
        )
        assert (top(game), game.enemy["health"], len(game.lying("money"))) == (0, 900, 1)
    assert game.do("set health 0").state["status"] == "game_over"


def test_a_checkpoint_gives_back_health_time_and_a_moment_of_safety(arena):
    game = die(arena(HALL, more=LEVEL).do("set health 1; set time_left 2; teleport 3 4; wait 0.1"))
    rested = game.world.tuning.rules.campaign.rested_health
    assert (game.player["health"], game.state["time_left"]) == (rested, 60)
    assert game.world.player.invulnerable == 120


def test_a_checkpoint_that_waits_is_reached_only_by_firing_and_the_latest_counts(arena):
    game = arena(HALL, more=LEVEL).do("teleport 3 14; wait 0.1")
    assert not game.events("CheckpointReached")
    assert die(game.do("teleport 3 4; wait 0.1; trigger late; wait 0.1")).pos == (3, 15, 0)


def test_a_save_keeps_its_checkpoint(arena):
    game = arena(HALL, more=LEVEL).do("teleport 3 4; wait 0.1; teleport 3 1; save a; load a")
    assert die(game).pos == (3, 5, 0)


def test_a_rewind_keeps_the_game_as_it_was_at_the_checkpoint(arena, monkeypatch):
    monkeypatch.setattr("fps.storage.recordings.timeline._KEYFRAME_INTERVAL", 30)
    game = arena(HALL, more=LEVEL).do("teleport 3 4; wait 0.1; teleport 1 1; wait 1; rewind 0.2")
    assert (game.player["money"], die(game).player["money"]) == (25, 0)
