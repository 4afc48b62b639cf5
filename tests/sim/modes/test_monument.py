import pytest


def test_touching_the_monument_with_both_relics_wins(arena):
    game = arena("M@.r.r", goal="monument").do(
        "hold right; wait 2; release right; hold left; wait 3"
    )
    order = [event["type"] for event in game.events("PickObject", "PlaceObjects", "Win")]
    assert (order, game.state["status"]) == (
        ["PickObject", "PickObject", "PlaceObjects", "Win"],
        "won",
    )


def test_a_monument_on_a_plinth_can_be_touched_from_below(arena):
    assert (
        arena("M@", "20", goal="monument").do("give relic 2; hold left; wait 1").state["status"]
        == "won"
    )


@pytest.mark.parametrize(
    ("give", "said"), [("", ("relics_missing", "2")), ("give relic", ("relic_missing", "1"))]
)
def test_with_fewer_relics_the_monument_says_once_what_is_missing(arena, give, said):
    game = arena("M@", goal="monument").do(f"{give}; hold left; wait 2")
    assert [(event["reason"], event["detail"]) for event in game.events("Refused")] == [said]
    assert game.state["status"] == "playing"


def test_a_level_sets_how_many_relics_the_monument_needs(arena):
    game = arena("M\n@", goal="monument", more="relics = 3").do("give relic 2; hold forward")
    assert game.do("wait 0.5").state["status"] == "playing"
    assert game.do("give relic; wait 0.1").state["status"] == "won"
