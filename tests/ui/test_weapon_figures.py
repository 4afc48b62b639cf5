"""The rates of damage that the screens show are those that the simulation deals."""

import pytest

from fps.ui.weapon_figures import damage_rates


@pytest.mark.parametrize(
    "keys",
    [
        "trigger = 'charge'\ncharge_time = 0.5",
        "trigger = 'burst'\nburst = 3\nburst_interval = 0.1",
        "rounds = 3",
        "reload_rounds = 1",
        "reload_rounds = 3\nrounds = 2",
    ],
)
def test_the_sustained_rate_allows_for_the_trigger_the_cost_and_the_reload(arena, keys):
    game = arena("@.", weapons=f"[pistol]\nmagazine = 4\nreload_time = 0.5\n{keys}")
    weapon = game.world.tuning.weapons["pistol"]
    game.do("hold fire")
    for _ in range(720):
        game.do("press fire" if weapon.trigger == "burst" else "wait 0.017")
    ticks = [shot["tick"] for shot in game.events("Shot")]
    seconds = (ticks[-1] - ticks[-13]) / 60  # whole cycles, for each of these weapons
    assert damage_rates(weapon)[1] == pytest.approx(12 * 15 / seconds, rel=0.03)
