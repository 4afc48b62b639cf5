CANNONS = 'props = [{ kind = "cannon", at = [5, 3] }, { kind = "cannon", at = [37, 3] }]'


def test_the_cannons_fire_at_what_the_player_aims_at_and_must_cool(arena):
    game = arena(more=CANNONS).do("spawn tank 21 39 still; press cannons")
    assert game.enemy["health"] == 900 - 2 * 70
    game.do("wait 6.9; press cannons")
    assert (game.refusals(), game.enemy["health"]) == (["cannons_cooling"], 760)
    assert game.do("wait 0.1; press cannons").enemy["health"] == 620
    assert arena().do("press cannons").refusals() == ["no_cannons"]


def test_a_boss_takes_half_from_the_cannons(arena):
    game = arena(more=CANNONS, rules="[allies]\ncannon_splash = 500")  # too wide to fall off
    game.do("spawn ram 21 39 still").aim_at(21, 39, 1.8).do("press cannons")
    assert [event["damage"] for event in game.events("Harm")] == [35, 35]
