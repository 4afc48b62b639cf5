"""The overlay's page of triggers."""

from tests.arena import field

LEVEL = """slab = [{ area = [0, 4, 10, 14], bottom = 3, top = 3.5 }]
trigger = [
    { area = [2, 6, 8, 8], z = 0, fires = ["guards"], delay = 2 },
    { cleared = "guards" },
]
switch = [{ at = [5, 13, 3.5] }]
place = [{ kind = "basic", at = [1, 15], name = "guards", waits = true }]"""


def test_f7_shows_each_triggers_state_what_it_fires_and_what_is_on_another_storey(arena, screen):
    game = arena(field(5, 8), more=LEVEL)
    game.session.dev = True
    shown = screen(game, quality="low").keys("f7")
    expected = {
        "trigger[1]\nready\nfires: guards",
        "trigger[2] (guards): ready",
        "switch[1] (above)",
    }
    assert expected <= set(shown.words())
    game.do("teleport 5 7; wait 0.02; teleport 5 1")
    assert {"trigger[1]\ngone off\nfires: guards", "in 2.0 s: fires guards"} <= set(shown.words())
