import pytest

from tests.arena import field, shipped


def stock(game):
    return {entry["id"]: entry["count"] for entry in game.state["shop"]["stock"]}


def test_buying_takes_the_price_and_one_from_the_stock(arena):
    game = arena().do("set money 100; buy health_potion")
    assert (game.player["money"], stock(game)["health_potion"]) == (60, 2)
    assert game.state["inventory"][0] == {"id": "health_potion", "count": 1}


@pytest.mark.parametrize(
    ("lines", "item", "reason"),
    [
        ("set money 39", "health_potion", "no_money"),
        ("set money 999; give ammo_pack 80", "health_potion", "no_room"),
        ("set money 999; buy sight_kit", "sight_kit", "sold_out"),
        ("set money 999", "shotgun", "not_for_sale"),
        ("sell pistol; set money 29", "pistol", "no_money"),
    ],
)
def test_a_refused_trade_changes_nothing(arena, lines, item, reason):
    game = arena().do(lines)
    assert game.state == game.do(f"buy {item}").state
    assert game.refusals() == [reason]


def test_a_sale_pays_half_and_can_be_bought_back_for_the_same(arena):
    game = arena().do("give ammo_pack 2; sell ammo_pack")
    assert (game.player["money"], game.state["shop"]["buy_back"]) == (
        15,
        [{"id": "ammo_pack", "count": 1, "price": 15}],
    )
    game.do("buy ammo_pack")
    assert (
        game.player["money"],
        game.state["inventory"][0]["count"],
        stock(game)["ammo_pack"],
    ) == (0, 2, 3)


@pytest.mark.parametrize("share", [0.5, 1.0])
def test_no_chain_of_trades_makes_money(arena, share):
    game = arena(shop=f"sell_share = {share}").do(
        "set money 1000; buy grenade_launcher; buy sight_kit"
    )
    game.do("use sight_kit 4; sell grenade_launcher; buy grenade_launcher; sell grenade_launcher")
    assert (game.player["money"], game.refusals()) == (1000 - 390 * (1 - share), [])


def test_the_stock_changes_by_act(arena):
    assert len({str(stock(arena(more=f"act = {act}"))) for act in (1, 2, 3)}) == 3


@pytest.mark.parametrize(("y", "met"), [(3, 1), (7, 0)])
def test_interact_meets_a_trader_in_reach(arena, y, met):
    game = arena(field(), more=f'props = [{{ kind = "trader", at = [21, {y}] }}]')
    assert len(game.do("press interact").events("TraderMet")) == met


def test_a_trader_stands_near_each_levels_start(arena):
    for name in shipped().tuning.rules.campaign.levels:
        world = arena().do(f"level {name}").world
        assert min(abs(complex(*at[:2]) - world.player.at) for at in world.terrain.traders) < 15


def test_selling_many_potions_pushes_no_weapon_off_the_buy_back_list(arena):
    game = arena().do("give health_potion 30; sell pistol" + "; sell health_potion" * 30)
    game.do("buy pistol" + "; buy health_potion" * 30)
    assert (game.gun["id"], game.player["money"], game.refusals()) == ("pistol", 0, [])
