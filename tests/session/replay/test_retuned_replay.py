"""Playing a recording's input under another tuning."""

from fps.session.replay.retuned_replay import RetunedReplay
from fps.sim.snapshot import checksum
from tests.replays import replay_to_end

HARDER = {"weapons": "[pistol]\ndamage = 7", "player": "[body]\nhealth = 150"}
LOADS = "spawn tank 21 9 still; press fire; wait 0.5; save; press fire; wait 0.5; load; wait 0.5"
DIES = f"{LOADS}; set health 0; continue; spawn tank 21 9 still; wait 0.5; press fire"


def retuned(recording, tuning, start=0):
    replay = RetunedReplay(recording, tuning, start, recording.length)
    list(replay.run())
    return replay


def test_the_same_input_ends_as_if_it_had_been_played_under_the_new_tuning(arena, monkeypatch):
    monkeypatch.setattr("fps.storage.recordings.timeline._KEYFRAME_INTERVAL", 25)
    for lines in LOADS, DIES:
        recording = arena().do(lines).session.timeline.recording
        direct = arena(**HARDER).do(lines)
        replay = retuned(recording, direct.world.tuning)
        assert replay.has_diverged
        assert checksum(replay.retuned.game) == checksum(direct.session.game)
        again = replay_to_end(replay.retuned.recording)
        assert (again.drift, checksum(again.game)) == (None, checksum(direct.session.game))


def test_a_recorded_change_of_tuning_does_not_replace_the_new_one(arena):
    game = arena(weapons="").do("spawn tank 21 9 still; wait 0.1")
    before = game.world.tuning
    (game.folder / "weapons.toml").write_text("[pistol]\ndamage = 7")
    game.do("reload; press fire")
    tank = retuned(game.session.timeline.recording, before).retuned.game.world.enemies
    assert game.enemy["health"] > tank.health[0]


def test_a_tuning_that_only_adds_an_enemy_changes_nothing_from_any_start(arena):
    recording = arena().do(DIES).session.timeline.recording
    tuning = arena(enemies='[aaa]\nbase = "basic"').world.tuning
    assert not any(retuned(recording, tuning, start).has_diverged for start in (0, 40, 62))


def test_a_player_who_now_dies_sooner_plays_on_at_the_recorded_next_life(arena):
    lines = "spawn basic 21 3; wait 2; set health 0; continue; hold forward; wait 0.5"
    game = arena().do(lines)
    tuning = arena(player="[body]\nhealth = 1").world.tuning
    today = retuned(game.session.timeline.recording, tuning).retuned
    assert today.recording.length < game.session.timeline.recording.length
    assert (today.game.world.player.pos, today.game.world.player.health) == (game.pos, 1)


def test_the_next_level_is_entered_with_what_the_player_has_now(arena):
    def play(**config):
        game = arena(goal="clear", more='[[place]]\nkind = "basic"\nat = [21, 7]', **config)
        timeline = game.do("hold fire; wait 3").session.timeline
        assert game.state["status"] == "won"
        timeline.replace(timeline.game.next_level("second", game.world.level), "level")
        return game

    recorded, direct = play(), play(weapons="[pistol]\ndamage = 60")
    today = retuned(recorded.session.timeline.recording, direct.world.tuning).retuned.game
    assert checksum(today) == checksum(direct.session.game) != checksum(recorded.session.game)
