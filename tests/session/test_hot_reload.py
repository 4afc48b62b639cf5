"""A config file that is saved during a game changes that game."""

import pytest

from fps.session.session_events import ConfigRejected, ConfigReloaded
from tests.arena import NAILGUN, field
from tests.window_driver import wait_for


@pytest.fixture
def game(arena):
    result = arena(weapons="[pistol]\nspread = 0")
    result.reload_events = []

    def record(event):
        if isinstance(event, ConfigReloaded | ConfigRejected):
            result.reload_events.append(event)

    result.session.listeners.append(record)
    with result.session.reloader.tracker.watching():
        yield result


def save(game, name, text):
    """Save by renaming, as many editors do, and reload as the window does. Return its event."""
    path, tracker = game.folder / name, game.session.reloader.tracker
    path.parent.mkdir(exist_ok=True)
    path.with_suffix(".tmp").write_text(text)
    path.with_suffix(".tmp").replace(path)
    assert not tracker.is_reload_due()  # the file may be half written
    wait_for(tracker.is_reload_due)
    game.session.reload()
    assert not tracker.is_reload_due()
    return game.reload_events[-1]


def damage(game):
    return game.do("spawn tank 21 6 still; wait 0.5; press fire").events("Attack")[-1]["damage"]


def test_a_saved_file_changes_the_running_game_and_says_what_changed(game):
    game.do("hold forward; wait 0.3; release forward; wait 1")
    place = game.pos
    event = save(game, "weapons.toml", "[pistol]\nspread = 0\ndamage = 21.0")
    assert event.changes == ["weapons.toml: pistol.damage 15 -> 21"]
    assert (game.pos, game.state["tick"], damage(game)) == (place, 78, 21)


def test_a_mistake_is_named_and_the_last_good_tuning_stays_until_it_is_fixed(game):
    save(game, "weapons.toml", "[pistol]\ndamage = 21")
    event = save(game, "weapons.toml", "[pistol]\ndamge = 30")
    assert all(
        part in event.detail.lower()
        for part in ("weapons.toml, line 2", "damge", "did you mean damage?")
    )
    assert isinstance(save(game, "player.toml", "[body]\nhealth = 50"), ConfigRejected)
    assert damage(game) == 21
    assert len(save(game, "weapons.toml", "[pistol]\ndamage = 30").changes) == 2
    assert game.player["health"] == 50


def test_a_fifth_weapon_and_a_new_level_are_played_with_no_restart(game):
    assert "weapons.toml: nailgun added" in save(game, "weapons.toml", NAILGUN).changes
    level = 'goal = "none"\nfloor = ".@."\nkit = { weapons = { nailgun = 0 } }'
    assert save(game, "levels/yard.toml", level).changes == ["levels/yard.toml: added"]
    game.do("level yard; press slot4; wait 1; press fire")
    assert game.events("Shot")[0]["weapon"] == "nailgun"
    save(game, "levels/yard.toml", level.replace("nailgun = 0", "smg = 0"))
    assert [gun["id"] for gun in game.state["weapons"] if gun] == ["pistol", "smg"]


def test_a_changed_level_restarts_with_the_player_in_place(game):
    game.do("give smg; teleport 5 9; look 40 3; god on")
    placed = 'place = [{ kind = "tank", at = [9, 9] }]'
    event = save(game, "arena.toml", f'goal = "none"\nfloor = """\n{field()}"""\n{placed}')
    assert "levels/arena.toml: place changed" in event.changes
    assert (game.pos, game.player["yaw"], game.enemy["kind"]) == ((5, 9, 0), 40, "tank")
    assert (game.state["weapons"][1]["id"], game.world.state.run.god) == ("smg", True)
    save(game, "arena.toml", 'goal = "none"\nfloor = "@."')
    assert game.pos == (1, 1, 0)


def test_a_level_with_a_mistake_leaves_the_running_one(game):
    before = game.do("wait 1").state
    assert (
        "row 2 has 1 cells"
        in save(game, "arena.toml", 'goal="none"\nfloor="""\n@.\n.\n.."""').detail
    )
    assert game.state == before


def test_a_weapon_that_is_removed_while_held_leaves_the_game_running(game):
    save(game, "weapons.toml", NAILGUN)
    game.do("give nailgun; press slot4; hold fire; wait 1")
    assert "weapons.toml: nailgun removed" in save(game, "weapons.toml", "").changes
    assert game.do("wait 1").gun is None


def test_rewinding_past_a_change_keeps_the_new_tuning(game):
    game.do("wait 1")
    save(game, "weapons.toml", "[pistol]\ndamage = 21")
    assert damage(game.do("wait 1; rewind 2")) == 21


@pytest.mark.parametrize(
    ("name", "text", "change"),
    [
        ("weapons.toml", NAILGUN, "nailgun added"),
        ("enemies.toml", '[basic]\nmodel = "tank"', "basic.model"),
        ("player.toml", "[body]\nhearts = 2", "body.hearts 5 -> 2"),
        ("acts.toml", "[1]\nsun = [0.1, 0.1, 3]", "1.sun"),
        ("quality.toml", "[medium]\nscale = 0.25", "medium.scale"),
        ("lang/en.toml", '[name]\npistol = "Old friend"', "name.pistol"),
        ("settings.toml", "bob = false", "bob true -> false"),
        ("sounds.toml", "[mix]\nvoices = 9", "mix.voices"),
    ],
)
def test_the_window_applies_each_file_and_shows_the_change(game, screen, name, text, change):
    shown = screen(game.do("spawn basic 21 5 still; wait 0.5"))
    shown.presenter.advance(2)
    before = shown.pixels()[200:]
    save(game, name, text)
    assert any(change in words for words in shown.words())
    if name == "weapons.toml":
        game.do("give nailgun; spawn nailgun 22 4; press slot4; wait 0.5; press fire")
    if name not in ("settings.toml", "sounds.toml"):
        assert (abs(shown.pixels()[200:] - before) > 0.1).sum() > 50


def test_a_mistake_stays_on_screen_until_it_is_fixed(game, screen):
    shown = screen(game)
    save(game, "weapons.toml", "[pistol]\ndamge = 30")
    shown.presenter.advance(60)
    assert "damge" in " ".join(shown.words())
    save(game, "weapons.toml", "")
    assert "damge" not in " ".join(shown.words())


def test_rewinding_stops_at_a_change_to_the_level(game):
    game.do("wait 1")
    save(game, "arena.toml", 'goal = "none"\nfloor = "@."\ntime_limit = 99')
    assert game.do("rewind 5; wait 1; rewind 5").state["time_left"] == pytest.approx(99, abs=0.1)


def test_after_a_rewind_past_a_load_the_level_being_played_is_the_one_reloaded(game):
    game.do(f'level range; save; level "{game.path}"; wait 1; load; wait 1; rewind 1.5')
    save(game, "levels/range.toml", "time_limit = 55")
    assert game.state["time_left"] is None
    save(game, "arena.toml", 'goal = "none"\nfloor = "@."\ntime_limit = 99')
    assert game.state["time_left"] == 99


def test_a_replays_tuning_outlasts_a_load_and_its_loss_is_listed(game, arena):
    game.session.open_replay(
        arena(weapons=NAILGUN).do("give nailgun; wait 1").session.timeline.recording
    )
    game.do("give nailgun; save; load")
    assert game.state["weapons"][3]["id"] == "nailgun"
    assert "weapons.toml: nailgun removed" in save(game, "weapons.toml", "").changes
