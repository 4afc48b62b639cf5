import pytest

from tests.arena import field

TRADER = 'props = [{ kind = "trader", at = [21, 3] }]'
FIRST = ("offer", 0)


@pytest.fixture
def shown(arena, screen):
    shown = screen(arena(field(), more=TRADER).do("set money 300"))
    assert "Trade" in shown.words()
    shown.keys("e").play(1)
    return shown


def test_interact_opens_the_shop_and_a_click_buys(shown):
    assert set(shown.words()) >= {"Weapons", "Supplies", "Upgrades", "Allies", "Sell", "Buy back"}
    state = shown.click(FIRST).game.state
    assert (state["weapons"][3]["id"], state["player"]["money"]) == ("grenade_launcher", 50)
    assert "Sold out" in shown.words()


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("set money 39", "Not enough money"),
        ("give sight_kit 80", "There is no room in your inventory"),
    ],
)
def test_a_purchase_without_the_money_or_the_room_changes_nothing(shown, lines, words):
    before = shown.game.do(lines).state
    assert shown.click(("tab", "supplies"), FIRST).words().count(words) == 2  # the card, the notice
    assert shown.game.state == before


def test_selling_and_buying_back_on_a_later_page(shown):
    shown.game.do("give ammo_pack 40")
    assert "Sure?" in shown.click(("tab", "sell"), ("page", 1), FIRST).words()
    assert shown.click(FIRST).game.gun is None
    assert shown.game.player["money"] == 330
    assert shown.click(("tab", "buy_back"), FIRST).game.gun["id"] == "pistol"
    assert shown.game.player["money"] == 300


def test_the_keyboard_alone_buys(shown):
    shown.keys("arrow_up", "enter", "arrow_down", "enter")
    assert shown.game.state["inventory"][0] == {"id": "health_potion", "count": 1}
