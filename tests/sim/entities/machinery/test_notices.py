from tests.sim.buildings import HALL

LEVEL = """message = [{ name = "note", text = "Hello" }]
objective = [{ name = "a", text = "Go up" }, { name = "b", text = "Go down" }]
trigger = [{ name = "noa", resets = ["a"] }, { name = "nob", resets = ["b"] }]"""


def test_a_message_is_shown_each_time_that_it_is_fired(arena):
    game = arena(HALL, more=LEVEL).do("trigger note; wait 0.1; trigger note")
    assert [event["text"] for event in game.events("MessageShown")] == ["Hello"] * 2


def test_an_objective_replaces_the_one_before_and_only_its_own_reset_clears_it(arena):
    game = arena(HALL, more=LEVEL)
    shown = [
        game.do(f"trigger {name}").state["objective"] for name in ("a", "b", "a", "noa", "nob")
    ]
    assert shown == ["Go up", "Go down", "Go down", "Go down", None]
