"""The tutorial hints."""

import pytest

from fps.ui.hud.tutorial.hint_rules import list_hints
from fps.ui.hud.tutorial.hint_sights import answer_for
from tests.arena import shipped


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
    assert "Step out of its lane, with a wall behind you" in shown.words()
    game.do("teleport 31 1; wait 2")
    assert game.events("BossStunned")
    game.do("spawn titan 31 25; wait 4.5")
    assert "Jump every wave to tire it out" in shown.words()


def test_the_dash_and_the_second_fire_are_taught_in_any_level_until_they_are_used(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    game.do("spawn basic 21 20; give relic; wait 0.2")
    assert {"C", "Dash out of harm's way"} <= set(shown.words())
    game.do("press dash; wait 0.2")
    assert {"Right click", "Hold to charge this weapon's second fire"} <= set(shown.words())
    game.do("hold alt_fire; wait 0.8")
    assert "Right click" not in shown.words()


def hint_for(game):
    """Return the name of the most urgent hint that any level would show now."""
    hints = list_hints(["spitter", "not_an_enemy"])
    due = (hint for hint in hints if hint.anywhere and hint.is_needed(game.world))
    return next((hint.name for hint in due if not hint.is_learnt(game.world)), None)


def test_the_trader_is_pointed_out_only_to_a_player_who_sees_him_and_can_pay(arena):
    game = arena(more='props = [{ kind = "trader", at = [21, 9] }]\nact = 3')
    steps = ("set money 0", "set money 100", "look 180 0", "look 0 0; set money 9999")
    assert [hint_for(game.do(step)) for step in steps] == [None, "trader", None, "upgrade"]


@pytest.mark.parametrize(
    ("table", "name", "use"),
    [
        (
            "lift = [{ area = [20, 6, 22, 8], low = 0, high = 3 }]",
            "lift",
            "teleport 21 7; wait 0.7",
        ),
        ("pad = [{ at = [21, 7], to = [21, 21] }]", "pad", "teleport 21 7; wait 0.1"),
        ("switch = [{ at = [21, 7] }]", "switch", "teleport 21 5; press interact; wait 0.1"),
        (
            "switch = [{ at = [21, 7], shootable = true }]",
            "target",
            "look 0 -4; press fire; wait 0.1",
        ),
    ],
)
def test_a_machine_is_explained_while_it_is_in_view_until_it_is_used(arena, table, name, use):
    game = arena(more=table)
    [hint] = [hint for hint in list_hints([]) if hint.name == name]
    assert [hint_for(game.do(f"look {yaw} 0")) for yaw in (180, 0)] == [None, name]
    assert hint.is_learnt(game.do(use).world)


def test_an_enemys_answer_waits_until_it_or_a_variant_can_be_seen(arena):
    game = arena("...\n...\n.#.\n...\n.@.").do("spawn elite_spitter 3 9 still")
    assert hint_for(game) is None
    assert hint_for(game.do("teleport 3 7")) == "spitter"


def test_every_shipped_enemy_but_the_first_has_an_answer_in_both_languages():
    enemies = shipped().tuning.enemies
    common = {kind for kind, spec in enemies.items() if not spec.boss} - {"basic", "dummy"}
    for language in ("en", "es"):
        answers = shipped().text(language).lines["answer"]
        assert {answer_for(kind, enemies[kind], answers) for kind in common} == set(answers)
