from tests.arena import field


def test_at_most_5000_enemies_are_alive(arena):
    game = arena(field(61, 61)).do("spawn basic 61 61 5000; spawn basic 61 61; wait 0.1")
    assert (len(game.world.enemies), game.refusals()) == (5000, ["enemy_limit"])
    assert game.events("Refused")[0]["detail"] == "5000"
