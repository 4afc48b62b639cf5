"""The title menu, and the screens that it opens."""


def top_name(shown):
    return type(shown.screen_stack.top).__name__


def test_the_title_is_animated_and_has_no_continue_without_a_campaign(open_title):
    game, shown = open_title()
    assert (shown.screen_stack.top.find("continue"), shown.screen_stack.top.focused) == (
        None,
        "new_game",
    )
    eye = shown.presenter.scene.camera.pos
    game.do("wait 3.2; save")
    assert shown.presenter.scene.camera.pos != eye
    assert (game.state["tick"], game.refusals()) == (192, ["no_game"])


def test_continue_comes_first_names_its_level_and_ignores_a_save_on_the_range(open_title):
    game, shown = open_title()
    shown.presenter.flow.start_level("2")
    game.do("screen none; wait 0.5; screen title")
    shown.click("range")
    game.do("screen none; wait 0.1; save; screen title")
    assert "Level 2: The Bay of Wings" in shown.words()
    assert "Paused. Press any key or click to play" in shown.keys("enter").words()
    assert shown.presenter.is_paused
    shown.keys("w")
    assert (game.state["level"], game.state["tick"], shown.screen_stack.screens) == ("bay", 30, [])


def test_only_levels_that_were_reached_can_be_chosen(open_title):
    game, shown = open_title()
    game.session.progress.file.mark_reached("bay")
    shown.click("levels", "temple")
    assert top_name(shown) == "LevelSelectScreen"
    shown.click("bay")
    assert (top_name(shown), game.state["level"]) == ("LevelIntroScreen", "bay")
    assert {"Level 2 of 9", "The Bay of Wings"} <= set(shown.words())


def test_a_new_game_asks_for_the_difficulty_and_the_aim_and_explains_each(open_title):
    game, shown = open_title()
    text = shown.click("new_game").words()
    assert {"Enemy damage: 50%", "Time limits: 80%", "Lives: 1"} <= set(text)
    assert any("within 8° of the crosshair" in line for line in text)
    shown.click(("difficulty", "hard"), ("aim", "assist"), "begin").keys("escape")
    assert (game.state["difficulty"], game.state["aim"], game.player["lives"]) == (
        "hard",
        "assist",
        1,
    )
    game.do("screen title")
    assert {"Hard", "Assist"} <= set(shown.click("options").words())


def test_the_horde_screen_resumes_a_run_that_was_saved_and_left(open_title):
    game, shown = open_title()
    assert not shown.click("horde").screen_stack.top.find("resume")
    shown.click("begin")
    game.do("screen none; wait 0.5; save; screen title")
    assert shown.click("horde", "resume").presenter.is_paused
    assert top_name(shown.keys("escape")) == "PauseScreen"
    shown.keys("escape")
    assert (game.state["level"], game.state["tick"], shown.screen_stack.screens) == (
        "horde",
        30,
        [],
    )


def test_continue_says_when_its_level_is_won(open_title):
    game, shown = open_title()
    shown.presenter.flow.start_level("1")
    game.do("screen none; give relic 2; teleport 43 9; hold forward; wait 1")
    shown.presenter.flow.show_title()
    assert any(text.startswith("Level 1 won: ") for text in shown.words())
