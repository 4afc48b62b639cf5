import pytest

from tests.arena import field
from tests.sim.scenarios import boss_in_phase, boss_level, event_ticks, until, until_boss_mode


@pytest.mark.parametrize(("phase", "shots"), [(0, 3), (1, 3), (2, 5)])
def test_every_other_phase_widens_the_fan_by_a_shot_on_each_side(arena, phase, shots):
    game = until_boss_mode(boss_level(arena, "roc").do("god on"), "fighting")
    game.world.state.boss_states[0].phase = phase
    until(game, lambda game: game.world.state.bolts)
    assert len(game.world.state.bolts) == shots


@pytest.mark.parametrize(("phase", "seconds"), [(0, 2.8), (2, 2.0)])
def test_a_boss_shoots_more_often_in_a_later_phase(arena, phase, seconds):
    enemies = "[titan]\nspeed = 0\n[titan.boss]\nrest = 60"
    game = boss_in_phase(arena, "titan", phase, enemies=enemies, rules="[flyers]\nirregularity = 0")
    first, second, *_ = event_ticks(game.do("wait 8"), "Fired")
    assert second - first == round(seconds * 60)


def shot_at(arena, keys, kind="spitter", floor=None):
    """The player has been fired at once."""
    game = arena(floor, enemies=f"[{kind}]\nspeed = 0\n[{kind}.shot]\ninterval = 60\n{keys}")
    return until(game.do(f"spawn {kind} 21 15; give relic"), lambda game: game.events("Fired"))


def test_one_wind_up_warns_of_a_whole_burst(arena):
    game = shot_at(arena, "burst = 3\nburst_interval = 0.2").do("wait 3")
    (warned,) = event_ticks(game, "WindUp")
    assert [tick - warned for tick in event_ticks(game, "Fired")] == [36, 48, 60]
    assert game.player["health"] == 100 - 3 * 12


@pytest.mark.parametrize(
    ("effect", "speed"),
    [('kind = "slow", factor = 0.4', 2), ('kind = "stun"', 0), ('kind = "burn", damage = 1', 5)],
)
def test_a_shots_status_works_on_the_player(arena, effect, speed):
    game = shot_at(arena, f"effects = [{{ {effect}, time = 2 }}]")
    until(game, lambda game: game.player["effects"]).do("hold left; wait 0.5")
    assert game.speed() == pytest.approx(speed, abs=0.01)
    assert game.do("wait 2").speed() == pytest.approx(5, abs=0.01)


@pytest.mark.parametrize(("move", "is_hurt"), [("wait 0", True), ("hold left", False)])
def test_a_shell_lands_on_its_mark_in_time_to_be_left(arena, move, is_hurt):
    game = shot_at(arena, "", "mortar").do(f"wait 0.5; {move}; wait 2")
    (warning,), (burst,) = game.events("ShellWarning"), game.events("BoltBurst")
    assert (warning["pos"], warning["seconds"] >= 1.5) == ([21, 1, 0], True)
    assert bool(game.events("Damage")) == is_hurt
    assert is_hurt or burst["pos"] == pytest.approx(warning["pos"], abs=0.2)


def test_a_shell_is_lobbed_over_cover(arena):
    rows = field().split()
    rows[-4] = "." * 8 + "#" * 5 + "." * 8
    assert shot_at(arena, "", "mortar", "\n".join(rows)).do("wait 2.7").events("Damage")
