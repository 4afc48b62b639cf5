"""The bot heeds a shaking span, and holds its ground where the objective is."""

import pytest

from tests.bot.bot_arena import armed, play

SEA = "...\n...\n" + "===\n" * 5 + "...\n.@."
BANKS = "666\n666\n" + "...\n" * 5 + "666\n666"
SPAN = """
collapse = [{ name = "span", area = [0, 4, 6, 14], bottom = 2.5, top = 3, warning = %s }]
objective = [{ name = "post", text = "Hold", at = [3, %s, 3] }]
squadron = { middle = [16, 17], waves = [{ at = [3, 17, 90], formation = "s" }] }
"""


def crossing(arena, warning, post):
    game = arena(SEA, BANKS, goal="clear", more=SPAN % (warning, post))
    return armed(game).do("trigger post")


@pytest.mark.parametrize(("warning", "bank"), [(2.8, "far"), (1.2, "near")])
def test_it_leaves_a_shaking_span_toward_its_post_if_there_is_time(arena, warning, bank):
    game = play(crossing(arena, warning, post=17).do("teleport 3 7 3; trigger span"), 3.6)
    assert game.state["status"] == "playing"
    assert game.pos[1] > 14 if bank == "far" else game.pos[1] < 4


def test_it_stays_off_a_span_that_is_about_to_fall_even_for_loot(arena):
    game = crossing(arena, 2, post=1).do("spawn shield_potion 3 11 z 3; trigger span")
    assert play(game, 3).state["status"] == "playing"
    assert game.pos[1] < 4 - game.world.player_body.radius


def test_it_crosses_a_sound_span_to_hold_its_ground_at_the_objective(arena):
    assert play(crossing(arena, 2, post=17), 3).pos[1] > 11
