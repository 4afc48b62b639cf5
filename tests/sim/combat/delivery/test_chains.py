from tests.sim.scenarios import health_lost, with_gun


def in_a_row(*xs):
    return "; ".join(f"spawn tank {x} 11 still" for x in xs)


def test_a_hit_leaps_to_as_many_more_enemies_as_its_chain_and_weakens_at_each(arena):
    game = with_gun(arena, damage=80, chain=2, chain_factor=0.5).do(in_a_row(21, 24, 27, 30))
    assert health_lost(game.do("press fire")) == [80, 40, 20, 0]
    assert len(game.events("Chained")[0]["path"]) == 3


def test_a_chain_leaps_no_farther_than_its_range_and_hits_no_one_twice(arena):
    game = with_gun(arena, chain=9, chain_range=4).do(in_a_row(21, 24, 29))
    assert health_lost(game.do("press fire")) == [10, 10, 0]


def test_a_chain_does_not_leap_through_rock(arena):
    game = with_gun(arena, floor="..#..\n..#..\n.@...", chain=1, chain_range=9)
    game.do("spawn tank 3 5 still; spawn tank 7.5 5 still; press fire")
    assert health_lost(game) == [10, 0]


def test_a_leap_carries_the_shots_statuses(arena):
    game = with_gun(arena, 'effects = [{ kind = "stun", time = 1 }]', chain=1)
    game.do(f"{in_a_row(21, 24)}; press fire")
    assert [enemy["effects"] for enemy in game.enemies] == [{"stun": 1}] * 2
