"""The shop screen."""

import pytest

from tests.arena import field

TRADER = 'props = [{ kind = "trader", at = [21, 3] }]'
FIRST_OFFER = ("offer", 0)


@pytest.fixture
def shown(arena, screen):
    shown = screen(arena(field(), more=TRADER).do("set money 300"))
    assert "Trade" in shown.words()
    shown.keys("e").play(1)
    return shown


def test_interact_opens_the_shop_and_a_click_buys(shown):
    assert set(shown.words()) >= {"Weapons", "Supplies", "Upgrades", "Allies", "Sell", "Buy back"}
    state = shown.click(FIRST_OFFER).game.state
    assert (state["weapons"][3]["id"], state["player"]["money"]) == ("grenade_launcher", 50)
    assert "Sold out" in shown.words()


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ("set money 39", "Not enough money"),
        ("give sight_kit 80", "There is no room in your inventory"),
    ],
)
def test_a_purchase_without_the_money_or_the_room_changes_nothing(shown, lines, text):
    before = shown.game.do(lines).state
    assert (
        shown.click(("tab", "supplies"), FIRST_OFFER).words().count(text) == 2
    )  # the card, the notice
    assert shown.game.state == before


def test_a_weapon_on_a_later_page_is_sold_after_confirming_and_bought_back(shown):
    shown.game.do("give ammo_pack 40")
    assert "Sure?" in shown.click(("tab", "sell"), ("page", 1), FIRST_OFFER).words()
    assert shown.click(FIRST_OFFER).game.gun is None
    assert shown.game.player["money"] == 330
    assert shown.click(("tab", "buy_back"), FIRST_OFFER).game.gun["id"] == "pistol"
    assert shown.game.player["money"] == 300


def test_the_keyboard_alone_buys(shown):
    shown.keys("arrow_up", "arrow_right", "enter", "arrow_down", "enter")
    assert shown.game.state["inventory"][0] == {"id": "health_potion", "count": 1}
