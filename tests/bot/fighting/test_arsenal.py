"""The bot works any weapon from its data: triggers, second fires, ranges, perks and the shop."""

import pytest
from msgspec.structs import replace

from fps.bot.fighting import loadout_choice
from fps.session import autoplay
from fps.sim.player.weapons import perks, weapon_stats
from tests.arena import shipped
from tests.bot.bot_arena import armed, play

_PLAIN = (
    "damage = 25; fire_interval = 0.2; magazine = 12; reload_time = 0.5; pellets = 1; spread = 0"
)
DESIGNS = {
    "semi": 'trigger = "semi"',
    "burst": 'trigger = "burst"; burst = 3',
    "charge": 'trigger = "charge"; charge_time = 0.4; rounds = 4; damage = 60',
    "shell_by_shell": "magazine = 2; reload_rounds = 1; reload_time = 0.2",
    "short_cone": "cone = 20; range = 3; full_damage_range = 2",
    "only_burns": 'damage = 0; effects = [{ kind = "burn", damage = 60, time = 2 }]',
    "steep_lob": "projectile_speed = 14; projectile_gravity = 22; splash_radius = 1",
    "rocket": "projectile_speed = 30; projectile_gravity = 0; splash_radius = 7; self_damage = 1",
    "only_second_fire_hurts": "damage = 0; zoom = 4; alt = { damage = 40 }",
}


def _table(name, keys):
    values = dict(pair.split(" = ", 1) for pair in f"{_PLAIN}; {keys}".split("; "))
    return "\n".join([f"[{name}]", *(f"{key} = {value}" for key, value in values.items())])


def test_the_bot_kills_with_any_design_of_weapon_and_is_not_hurt(arena):
    game = arena(goal="clear", weapons="\n".join(_table(*pair) for pair in DESIGNS.items()))
    for name in DESIGNS:
        armed(game.do(f'level "{game.path}"'), name).do("spawn basic 21 27")
        game.world.player.x, game.world.player.y = 21.0, 21.0
        play(game, seconds=8)
        assert (name, game.enemies, game.world.state.tally.damage_taken) == (name, [], 0)
        assert name in {shot["weapon"] for shot in game.events("Shot")}


@pytest.mark.parametrize(
    ("spawns", "weapon"),
    [
        ("spawn bulwark 21 13", "lance"),
        ("spawn basic 21 14 7", "arc"),
        ("spawn basic 21 5 7", "quencher"),
    ],
)
def test_the_bot_draws_the_weapon_that_suits_the_fight(arena, spawns, weapon):
    game = armed(arena(), "pistol", weapon).do(spawns)
    play(game, seconds=1.2)
    assert game.events("Shot")[0]["weapon"] == weapon


@pytest.mark.parametrize("second_fire", [True, False])
def test_a_skill_with_second_fires_uses_the_slug_beyond_the_pellets_range(arena, second_fire):
    game = armed(arena(), "shotgun").do("spawn tank 21 18")
    play(game, seconds=0.5, skill=replace(shipped().bot.high, second_fire=second_fire))
    assert [shot["alt"] for shot in game.events("Shot")] == [second_fire]


def test_the_bot_chooses_a_perk_at_each_level_that_offers_one(arena):
    game = arena()
    tuning, gun = game.world.tuning, game.world.player.gun
    gun.xp = weapon_stats.xp_for_level(tuning.rules.progression, 20)
    autoplay.go_shopping(game.session)
    assert len(gun.perks) == 4
    assert not perks.on_offer(tuning, gun)


def test_the_bot_buys_only_weapons_that_improve_its_four(arena):
    game = arena(weapons=_table("peashooter", "damage = 1")).do("give smg; give shotgun")
    on_sale = ["peashooter", "lance", "quencher", "arc"]
    assert set(loadout_choice.worth_buying(game.world, on_sale)) == {"lance", "quencher", "arc"}


def test_the_bot_buys_a_weapon_between_waves_and_equips_it(arena):
    game = arena().do("level horde; give grenade_launcher; give money 2000")
    play(game, seconds=4.5)
    assert "arc" in {gun.id for gun in game.world.player.weapons}


@pytest.mark.parametrize(("stall", "spends_all"), [(0, False), (-1, True)])
def test_the_bot_saves_for_upgrades_until_the_last_stall_of_the_campaign(arena, stall, spends_all):
    game = arena().do("level 9; give money 750")
    x, y, z = game.world.terrain.traders[stall]
    game.do(f"teleport {x} {y - 2} {z}")
    autoplay.go_shopping(game.session)
    player = game.world.player
    assert player.count("shield_potion") >= 3
    assert (player.count("health_potion") > 3) is spends_all


def test_at_the_last_stall_the_bot_buys_no_more_of_what_it_has_plenty_of(arena):
    game = arena().do("level 9; give money 750; give health_potion 4")
    x, y, z = game.world.terrain.traders[-1]
    game.do(f"teleport {x} {y - 2} {z}")
    autoplay.go_shopping(game.session)
    assert game.world.player.count("health_potion") == 8
