"""The bot wins the first level, with a player's commands alone."""

import math

import pytest

from fps.bot import supplies
from fps.bot.bot import Bot
from fps.core.collision_layers import PLAYER_SOLID
from fps.session import autoplay
from fps.session.session import Session
from fps.sim import snapshot
from fps.sim.space.routes.nav_edges import NavAgent
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from tests.arena import shipped


def start_level_1(seed):
    session = Session(shipped(), autosave=False)
    session.start("1", seed)
    return session


@pytest.mark.parametrize("seed", [1, 2])
def test_the_bot_wins_level_1(seed):
    """Other tests have it win on seeds 0 and 3, and benchmarks/campaign.py plays ten."""
    assert autoplay.play_level(start_level_1(seed), shipped().bot.high)


def test_the_bots_commands_alone_win_the_level_and_find_both_weapons():
    played, replayed, published = start_level_1(3), start_level_1(3), []
    replayed.listeners.append(published.append)
    bot = Bot(played.game.world, shipped().bot.tactics, shipped().bot.high)
    while played.game.world.playing:
        if action := supplies.choose_inventory_action(played.game.world):
            played.apply(action)
            replayed.apply(action)
        command = bot.command()
        played.step(command)
        replayed.step(command)
    assert replayed.game.world.state.status == "won"
    assert snapshot.checksum(replayed.game) == snapshot.checksum(played.game)
    assert {item.weapon for item in published if isinstance(item, events.PickWeapon)} == {
        "smg",
        "shotgun",
    }


def test_running_past_everything_fails():
    wins = 0
    for seed in range(5):
        session = start_level_1(seed)
        world = session.game.world
        bot = Bot(world, shipped().bot.tactics, shipped().bot.high)
        while world.playing:
            direction, jump = bot._planner.next_move(world)
            held = Button.FORWARD | Button.SPRINT | Button.INTERACT | jump * Button.JUMP
            session.step(
                Command(math.degrees(math.atan2(-direction.real, direction.imag)), 0, held, held)
            )
        wins += world.state.status == "won"
    assert wins == 0


@pytest.mark.parametrize("level", ["shore", "bay"])
def test_nothing_hurts_a_player_who_stands_at_the_start_for_ten_seconds(arena, level):
    game = arena().do(f"level {level}; wait 10")
    assert not game.events("Damage")


def test_level_1_has_a_lava_shortcut_and_a_safe_way_round():
    world = start_level_1(0).game.world
    pasture_gate, headland = 97 + 35j, 97 + 51j

    def metres(lava_detour):
        routes = world.space.nav_for(NavAgent(PLAYER_SOLID, 0.5, 1.1, lava_detour=lava_detour))
        start, goal = (world.space.floors.node_at(at, 4) for at in (pasture_gate, headland))
        return routes.distances_to(start)[goal]

    assert metres(0) * 1.2 < metres(1e6) < 1000


@pytest.mark.parametrize("kind", ["basic", "tank", "roller"])
def test_the_bot_clears_a_level(arena, kind):
    game = arena(goal="clear").do(f"give shotgun; spawn {kind} 30 35 2")
    assert autoplay.play_level(game.session, shipped().bot.high)
