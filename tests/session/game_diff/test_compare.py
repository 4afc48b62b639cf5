"""How two games differ."""

import copy
import json
from pathlib import Path

import msgspec
import pytest

from fps.session.game_diff import compare
from fps.sim import snapshot
from fps.storage import saves
from tests.arena import shipped

SAMPLE = Path(__file__).parents[2] / "samples/save-2.json"
GATE = '[[door]]\nname = "gate"\narea = [4, 8, 6, 10]\n[[key]]\nname = "sun"\nat = [3, 3]'


def style(lists_all=False):
    return compare.make_style(shipped().tuning, shipped().text("en"), lists_all)


def differences(game, lines, lists_all=False):
    before = snapshot.capture(game.session.game)
    after = snapshot.capture(game.do(lines).session.game)
    return compare.describe_snapshots(before, after, game.world.tuning, style(lists_all))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("set health 40", "health: 100 -> 40"),
        ("teleport 5 6", "place: (21, 1, 0) -> (5, 6, 0)"),
        ("teleport 21.0001 1", "place: (21, 1, 0), but not exactly alike"),
        ("give shotgun", "weapon 3: none -> shotgun with "),
        ("press fire", "pistol (weapon 1), rounds in the magazine: 12 -> 11"),
        ("press fire", "enemy 1 (Granite Colossus, tank): health 900 -> "),
        ("give shield_potion 2", "inventory, shield_potion: none -> 2"),
        ("give speed_boost", "effect speed_boost: none -> "),
        ("spawn basic 5 30 still", "enemy 2 (Cinder Walker, basic): new, at (5, 30, 0)"),
        ("spawn basic 5 30 40", "enemies new: 40 Cinder Walker, basic (`fps diff --all`"),
        ("spawn relic 5 30", "pickup (relic): new, at (5, 30, 0)"),
        ("trigger sun", "key sun: not held -> held"),
        ("trigger gate; wait 0.3", "door gate, top: "),
    ],
)
def test_a_difference_is_told_in_a_players_terms(arena, lines, expected):
    found = differences(arena(more=GATE).do("spawn tank 21 9 still"), lines)
    assert any(line.startswith(expected) for line in found), found


def test_a_dead_enemy_is_gone_and_a_crowd_can_be_listed_in_full(arena):
    game = arena().do("save; spawn fast 5 30 12")
    gone = [line for line in differences(game, "load", lists_all=True) if ": gone, was at" in line]
    assert len(gone) == 12
    assert "(Ember Hound, fast)" in gone[0]


def test_triggers_and_objectives_are_told_by_what_they_do(arena):
    level = """
        [[trigger]]
        area = [4, 8, 6, 10]
        fires = ["hold"]
        [[objective]]
        name = "hold"
        text = "shore_hold"
    """
    found = differences(arena(more=level), "teleport 5 9; wait 0.1")
    assert 'objective: none -> "Hold the headland" (shore_hold)' in found
    assert "trigger[1] (on entering (4, 8) to (6, 10); sets off hold): not fired -> fired" in found


def test_what_a_player_cannot_see_is_still_named(arena):
    game = arena()
    assert differences(game, "state") == []
    before = snapshot.capture(game.session.game)
    after = copy.deepcopy(before)
    after.state.streams = type(after.state.streams).seeded(7, 7)
    lines = compare.describe_snapshots(before, after, game.world.tuning, style())
    assert lines == ["only different: the random streams"]


def leaves(value):
    """Yield each value's holder and key, but of a list only the first entry's."""
    for key in value if isinstance(value, dict) else range(min(len(value), 1)):
        if isinstance(value[key], dict | list):
            yield from leaves(value[key])
        elif isinstance(value[key], int | float):
            yield value, key


def test_no_change_to_any_figure_of_a_save_is_overlooked():
    tuning, names = shipped().tuning, style()
    before = saves.read_snapshot(str(SAMPLE), tuning)
    document = json.loads(msgspec.json.encode(before))
    tried = 0
    for holder, key in leaves([document]):
        old = holder[key]
        holder[key] = not old if isinstance(old, bool) else old + 1
        try:
            after = msgspec.convert(document, snapshot.Snapshot)
        except msgspec.ValidationError:
            continue
        finally:
            holder[key] = old
        tried += 1
        assert compare.describe_snapshots(before, after, tuning, names), key
    assert tried > 100
