"""Whatever a designer's weapons and enemies say, the game runs, counts rounds and saves exactly."""

from random import Random

import msgspec
import pytest
import tomlkit

from fps.content.errors import InputError
from fps.content.schema.enemies import Enemy
from fps.content.schema.level import Level
from fps.content.schema.weapons import Weapon
from fps.core.units import INVENTORY_SLOTS
from fps.sim import snapshot
from fps.sim.entities import entity_factory
from fps.sim.game import Game
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import commands
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.events import Shot
from tests.content.samples import write_config
from tests.sim.random_tables import ENEMIES, WEAPONS, random_table, random_tuning

FLOOR = "..........\n" * 3 + "..#....~..\n" + "..........\n" * 3 + ".....@...."
BUTTON_CHANCES = {Button.FIRE: 0.5, Button.ALT_FIRE: 0.3, Button.RELOAD: 0.15, Button.MELEE: 0.05}
BUTTON_CHANCES |= dict.fromkeys([Button.DASH, Button.JUMP, Button.LEFT, Button.FORWARD], 0.15)
BUTTON_CHANCES |= dict.fromkeys(SLOT_BUTTONS[1:], 0.1)


def new_game(rng, tuning):
    kit = {"weapons": dict.fromkeys(WEAPONS, 10**6)}
    level = msgspec.convert({"goal": "none", "floor": FLOOR, "kit": kit}, Level)
    game = Game.new(tuning, "yard", level, rng.randrange(99), "normal", rng.choice(["full", "off"]))
    player = game.world.player
    guns = {gun.id: gun for gun in player.guns()}
    player.weapons[:] = [None, *(guns[name] for name in WEAPONS)]
    player.inventory[:] = [None] * len(player.inventory)
    player.slot = 2
    game.apply(commands.SetGod(rng.random() < 0.8))
    for kind in ENEMIES * 2:
        at = complex(rng.uniform(6, 14), rng.uniform(6, 12))
        point = entity_factory.nearest_free_point(game.world, at, 0, kind)
        entity_factory.summon(game.world, kind, [point])
    for slot, name in enumerate(WEAPONS, INVENTORY_SLOTS + 1):
        for perk in tuning.weapons[name].perks:
            if rng.random() < 0.4:
                game.apply(commands.ChoosePerk(slot, perk.id))
    return game


def random_commands(rng, ticks):
    played = []
    while len(played) < ticks:
        held = sum(button for button, chance in BUTTON_CHANCES.items() if rng.random() < chance)
        yaw, pitch = rng.uniform(-30, 30), rng.uniform(-25, 10)
        played += [Command(yaw, pitch, held, held)]
        played += [Command(yaw, pitch, held, 0)] * rng.choice([0, 5, 12, 30])
    return played[:ticks]


def rounds(world):
    return {gun.id: gun.magazine + gun.reserve for gun in world.player.guns()}


def step_counting_rounds(game, command):
    """Every round that leaves a weapon must have been paid for a shot."""
    world, expected = game.world, rounds(game.world)
    guns = {gun.id: gun for gun in world.player.guns()}
    for shot in (event for event in game.step(command) if isinstance(event, Shot)):
        gun = guns[shot.weapon]
        spec = weapon_stats.spec(world.tuning, gun)
        expected[gun.id] -= min(spec.fire_mode(shot.alt).rounds, spec.magazine)
    assert rounds(world) == expected


@pytest.mark.parametrize("seed", range(30))
def test_any_tables_run_make_and_lose_no_round_and_save_exactly(seed):
    rng = Random(seed)
    tuning = random_tuning(rng)
    game, script = new_game(rng, tuning), random_commands(rng, 240)
    save_at = rng.randrange(20, 200)
    for command in script[:save_at]:
        step_counting_rounds(game, command)
    stored = msgspec.json.encode(snapshot.capture(game))
    loaded, removed = snapshot.restore(msgspec.json.decode(stored, type=snapshot.Snapshot), tuning)
    assert (removed, snapshot.checksum(loaded)) == ([], snapshot.checksum(game))
    for command in script[save_at:]:
        step_counting_rounds(game, command)
        loaded.step(command)
    assert snapshot.checksum(loaded) == snapshot.checksum(game)


@pytest.mark.parametrize(
    ("file", "kind", "base"), [("weapons", Weapon, "smg"), ("enemies", Enemy, "basic")]
)
def test_any_table_in_a_file_loads_or_is_refused_with_its_line_and_a_cure(
    tmp_path, file, kind, base
):
    rng, errors, loaded = Random(0), [], 0
    for count in range(2, 14):
        keys = dict(list(random_table(rng, kind).items())[-count:])
        text = tomlkit.dumps({"novel": {"base": base} | keys})
        try:
            loaded += "novel" in getattr(write_config(tmp_path, **{file: text}).tuning, file)
        except InputError as error:
            errors.append(error)
    assert loaded
    assert errors
    assert all(e.line and e.cure and e.key.startswith("novel") for e in errors)
