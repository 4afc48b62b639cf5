"""The campaign's screens, in the real window. Where a level must be won, it is a tiny one."""

import json

import pytest

from tests.window_driver import TIMEOUT, WindowDriver, wait_for, x_server

LETTERBOX = 10, 560, 60, 30  # in the 800 by 600 window


@pytest.fixture
def start_one_game(home, tmp_path):
    """Start the game on an X server of its own, and check that it prints no error."""
    games = []
    with x_server(tmp_path) as display:

        def start(*arguments, **options):
            games.append(WindowDriver(display, home, *arguments, **options))
            return games[-1]

        yield start
        assert [game.close() for game in games] == [""]


def level_start_save(home):
    path = home / "saves/level-start.json"
    return json.loads(path.read_text()) if path.exists() else {}


def test_a_new_game_leads_through_intro_level_results_and_shop_to_the_next_level(
    start_one_game, home, tmp_path
):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/first.toml").write_text(
        'goal = "monument"\nreward = 45\nfloor = "M\\nr\\nr\\n@"'
    )
    (tmp_path / "rules.toml").write_text('[campaign]\nlevels = ["first", "bay"]')
    game = start_one_game("--config", tmp_path, playing=False)
    wait_for(lambda: game.mean_colour(*LETTERBOX).mean() > 0.02)  # the title
    game.send("key Return key Return")  # New game, and Begin
    wait_for(lambda: game.mean_colour(*LETTERBOX).mean() == 0)  # the intro
    assert not level_start_save(home)
    game.press_until("Return", lambda: level_start_save(home))
    game.press_until(
        "Return", lambda: game.quicksave()["tick"]
    )  # the act's title, and the level's intro card
    game.send("keydown w")
    game.wait_for_state(lambda state: state["status"] == "won")
    game.send("keyup w")

    def shop_is_open():
        game.quicksave()  # waits for a frame
        red, _, blue = game.mean_colour(84, 194, 24, 24)  # the health potion
        return red > 2 * blue + 0.1

    game.press_until("Return", shop_is_open)  # through the results
    game.send(game.mouse_move_command(200, 205) + " click 1")  # a health potion
    assert (
        game.wait_for_state(lambda state: state["player"]["inventory"][0])["player"]["money"] == 5
    )
    game.send(game.mouse_move_command(631, 451) + " click 1")
    wait_for(lambda: level_start_save(home)["level_id"] == "bay")
    assert game.quicksave()["tick"] == 0  # the level's intro card
    game.send("key Return")
    assert (
        game.wait_for_state(lambda state: state["tick"])["player"]["inventory"][0]["id"]
        == "health_potion"
    )
    progress = json.loads((home / "progress.json").read_text())
    assert (progress["reached"], *progress["other_campaigns"].values()) == ([], ["first", "bay"])


def test_beating_the_last_boss_leads_through_the_ending_to_the_credits(
    start_one_game, arena, tmp_path
):
    last = arena().do("level 9; god on; give relic 2; wait 3")
    world = last.world
    x, y, _ = world.terrain.monument
    world.state.boss_states[0].phase = 3
    world.enemies.keep(world.enemies.is_boss)
    world.enemies.hurt_at[0] = 1
    world.enemies.health[0], world.enemies.at[0] = 20, complex(x, y + 12)
    last.do(f"teleport {x} {y + 2}; look 0 15; save boss")
    game = start_one_game("--load", "boss")
    game.send("mousedown 1")
    game.wait_for_state(lambda state: not state["duels"])
    game.send("mouseup 1 keydown s")
    game.wait_for_state(lambda state: state["status"] == "won")
    game.send("keyup s")
    game.press_until("Return", lambda: game.mean_colour(*LETTERBOX).mean() == 0)  # the ending
    game.send("key Escape")
    wait_for(lambda: game.mean_colour(*LETTERBOX).mean() > 0.02)
    beside, behind = (
        game.mean_colour(5, 10, 90, 60).mean(),
        game.mean_colour(130, 10, 90, 60).mean(),
    )
    assert behind < beside / 2  # the credits' dark column, against the dawn
    game.send("key Return sleep 1 key Up key Return")  # to the title, and its last choice
    assert game.process.wait(TIMEOUT) == 0
