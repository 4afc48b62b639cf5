"""The tutorial hints."""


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


def test_each_boss_teaches_its_own_counter(arena, screen):
    game = arena(enemies="[ram]\nspeed = 0\n[ram.boss]\nrest = 0.1\n[titan.boss]\nrest = 0.1")
    shown = screen(game, quality="low")
    game.do("god on; spawn ram 21 20; wait 3.7")
    assert "Step out of its lane, with rock behind you" in shown.words()
    game.do("teleport 31 1; wait 2")
    assert game.events("BossStunned")
    game.do("spawn titan 31 25; wait 4.5")
    assert "Jump every wave to tire it out" in shown.words()


def test_the_dash_and_the_second_fire_are_taught_in_any_level_until_they_are_used(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("spawn tank 21 20; give relic; wait 0.2")
    assert {"C", "Dash out of harm's way"} <= set(shown.words())
    game.do("press dash; wait 0.2")
    assert {"Right click", "Hold to charge this weapon's second fire"} <= set(shown.words())
    game.do("hold alt_fire; wait 0.8")
    assert "Right click" not in shown.words()
