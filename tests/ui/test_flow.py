import pytest


@pytest.fixture
def title(arena, screen):
    def show():
        game = arena()
        game.session._keeper.active = game.session.progress.active = True
        shown = screen(game, quality="low")
        game.do("screen title")
        return game, shown

    return show


def top(shown):
    return type(shown.desk.top).__name__


def test_the_title_is_live_and_has_no_continue_without_a_campaign(title):
    game, shown = title()
    assert (shown.desk.top.find("continue"), shown.desk.top.focused) == (None, "new_game")
    eye = shown.presenter.scene.eye.pos
    game.do("wait 3.2; save")
    assert shown.presenter.scene.eye.pos != eye
    assert (len(game.events("SpawnRound")), game.refusals()) == (2, ["no_game"])


def test_continue_comes_first_names_its_level_and_ignores_a_save_on_the_range(title):
    game, shown = title()
    shown.desk.flow.begin("2")
    game.do("screen none; wait 0.5; screen title")
    shown.click("range")
    game.do("screen none; wait 0.1; save; screen title")
    assert "Level 2: The Bay of Wings" in shown.words()
    shown.keys("enter")
    assert (game.state["level"], game.state["tick"], shown.desk.screens) == ("bay", 30, [])


def test_a_save_of_a_campaign_level_that_is_not_the_campaigns_says_so(title):
    game, shown = title()

    def marked():
        game.do("save; screen saves")
        return any(words.endswith("Outside the campaign") for words in shown.words())

    shown.desk.flow.begin("1")
    assert not marked()
    game.do("level 1")
    assert marked()


def test_only_levels_that_were_reached_can_be_chosen(title):
    game, shown = title()
    game.session.progress.record.reach("bay")
    shown.click("levels", "temple")
    assert top(shown) == "Levels"
    shown.click("bay")
    assert (top(shown), game.state["level"]) == ("Card", "bay")
    assert {"Level 2 of 9", "The Bay of Wings"} <= set(shown.words())


def test_a_new_game_asks_for_the_difficulty_and_the_aim_and_explains_each(title):
    game, shown = title()
    words = shown.click("new_game").words()
    assert {"Enemy damage: 50%", "Time limits: 80%", "Lives: 1"} <= set(words)
    assert any("within 8° of the crosshair" in line for line in words)
    shown.click(("difficulty", "hard"), ("aim", "assist"), "begin").keys("escape")
    assert (game.state["difficulty"], game.state["aim"], game.player["lives"]) == (
        "hard",
        "assist",
        1,
    )
    game.do("screen title")
    assert {"Hard", "Assist"} <= set(shown.click("options").words())


def test_the_intro_plays_by_itself_into_the_first_acts_title_and_card(title):
    game, shown = title()
    shown.click("new_game", "begin")
    lines = set()
    while top(shown) == "Cutscene":
        lines |= set(shown.words())
        shown.presenter.advance(2.0)
        shown.draw()
    assert len([line for line in lines if len(line) > 50]) == 4
    assert {"Act I", "The Shore"} <= set(shown.words())
    shown.keys("enter", "enter")
    assert (shown.desk.screens, game.state["tick"], game.session.exhibiting) == ([], 0, False)


def test_hints_show_the_players_own_keys_until_they_are_used(arena, screen):
    game = arena(more="hints = true")
    shown = screen(game)
    game.do("bind forward i; bind fire x; wait 0.2")
    assert {"I A S D", "Move, and look with the mouse"} <= set(shown.words())
    game.do("hold forward; wait 0.4; release forward; spawn tank 21 20 still; wait 2")
    assert {"X", "Fire: shots find the bracketed enemy"} <= set(shown.words())
    game.do("press fire; wait 0.2")
    assert "X" not in shown.words()
    assert "I A S D" not in screen(arena().do("wait 0.2")).words()


def test_a_boss_has_its_name_its_bar_and_its_music(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("spawn ram 21 30; wait 2")
    assert shown.words().count("The Breakwater") == 2
    assert "13000 / 13000" in shown.words()
    assert list(shown.presenter.sound.music.pieces) == ["boss"]


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_a_whole_boss_fight_can_be_shown(arena, screen, kind):
    more = 'meteors = 3\nallies = ["wing_drone"]\nprops = [{ kind = "cannon", at = [5, 3] }]'
    game = arena(
        more=more, enemies=f"[{kind}]\nhealth = 600\n[{kind}.boss]\nrest = 1\nentrance = 0.5"
    )
    shown = screen(game, quality="low")
    game.do(f"god on; spawn {kind} 21 20; look 0 12; wait 4.5; give gun_drone; use gun_drone")
    game.do("give bomb_drone 2; use bomb_drone; use bomb_drone; give smg; press slot2")
    game.do("hold cannons; hold wing_fire; hold fire; wait 3.5")
    assert kind in [event["kind"] for event in game.events("EnemyKilled")]
    assert game.events("BossPower")
    assert shown.pixels().std() > 0.05


def test_each_boss_teaches_its_own_counter(arena, screen):
    game = arena(enemies="[ram]\nspeed = 0\n[ram.boss]\nrest = 0.1\n[titan.boss]\nrest = 0.1")
    shown = screen(game, quality="low")
    game.do("god on; spawn ram 21 20; wait 3.7")
    assert "Step out of its lane, with rock behind you" in shown.words()
    game.do("teleport 31 1; wait 2")
    assert game.events("BossStunned")
    game.do("spawn titan 31 25; wait 4.5")
    assert "Jump every wave to tire it out" in shown.words()


@pytest.mark.parametrize("way", ["button", "f9"])
def test_a_load_on_the_title_asks_before_it_moves_continue_back(title, way):
    game, shown = title()
    shown.desk.flow.begin("2")
    game.do("screen none; wait 0.1; save; wait 0.4; screen title")
    shown.keys("f9") if way == "f9" else shown.click("saves", ("load", "level-start"))
    assert shown.desk.top.name == "older_save"
    assert game.session.progress.campaign.latest().tick == 30
    shown.click("load_it")
    assert game.state["tick"] == (6 if way == "f9" else 0)


def test_the_hordes_page_resumes_a_run_that_was_saved_and_left(title):
    game, shown = title()
    assert not shown.click("horde").desk.top.find("resume")
    shown.click("begin")
    game.do("screen none; wait 0.5; save; screen title")
    shown.click("horde", "resume")
    assert (game.state["level"], game.state["tick"], shown.desk.screens) == ("horde", 30, [])


def test_continue_says_when_its_level_is_won(title):
    game, shown = title()
    shown.desk.flow.begin("1")
    game.do("screen none; give relic 2; teleport 43 9; hold forward; wait 1")
    shown.desk.flow.title()
    assert any(words.startswith("Level 1 won: ") for words in shown.words())
