"""The text of a condition, as people type it."""

import random
from contextlib import suppress

import pytest

from fps.console.arguments import LineError
from fps.console.conditions import syntax
from fps.console.conditions.condition import Condition

DOCUMENT = {
    "kills": 1,
    "status": "playing",
    "objective": "it's #1; a <= b within 5",
    "quest": {"totem": True, "keys": ["sun"]},
    "player": {"pos": [1.0, -2.5, 0.0], "effects": {}},
    "weapons": [None],
    "enemies": [{"kind": "tank", "health": 40}, {"kind": "basic", "health": 60}],
    "events": [{"type": "Shot"}],
}


def holds(text):
    condition = Condition(syntax.clean(text))
    return condition.holds_for(condition.answer(DOCUMENT))


@pytest.mark.parametrize(
    "text",
    [
        "kills==1",
        "kills == 1.0  # it's \"one",
        "kills != true",
        "quest.totem != 1",
        'quest != {"totem": 1, "keys": ["sun"]}',
        "player.pos == [1, -2.5, 0]",
        "player.pos[1]<-2",
        "player.pos[1] \u2264 \u22122.5",
        "enemies[?health < `50` && kind == 'tank'] | length(@) >= 1",
        "kills > `0` == true",
        "kills > `0` && status != 'dead' == true",
        "!(quest.totem) == false",
        'objective == "it\'s #1; a <= b within 5"',
        "contains(objective, ' #1; a <= ') == true",
        'contains(objective, `"#1"`) == true',
        "enemies[?kind == \u2018tank\u2019].kind | [0] == \u201ctank\u201d",
        '"player"."effects".burn == null',
        'min_by(enemies, &health).{name: kind}.name == "tank"',
        "sum(map(&health, enemies)) == 100",
        "length(events[?type == 'Shot']) == 1",
    ],
)
def test_a_true_condition_holds(text):
    assert holds(text)


@pytest.mark.parametrize(
    "text",
    [
        "kills == true",
        'kills == "1"',
        "kills > 1",
        "enemies[5].health < 50",
        "length(weapons[0].kits) >= 0",
    ],
)
def test_a_false_condition_does_not(text):
    assert not holds(text)


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("status == playing", 'double quotes: "playing"'),
        ("status == 'playing'", 'double quotes: "playing"'),
        ("quest.totem == True", "Write true."),
        ("kills == `1`", "Leave out the backticks"),
        ("kills == NaN", "double quotes"),
        ("kills == 1; wait 1", "one command on each line"),
        ("kills == 1 within 5", "Only `until`"),
        ("status == 'dead' && kills != 0", "a line of its own"),
        ("kills = 1", "Write ==."),
        ("kills => 1", "Write >=."),
        ("kills", "Follow the query"),
        ("length(enemies == 1", "Close each"),
        ('status == "playing', "Add the closing"),
        ("player.helth == null", "Did you mean health?"),
        ("health == null", "Did you mean player.health?"),
        ("enemies[?helth > `1`] == []", "Did you mean health?"),
        ("max_by(enemies, &helth) == null", "Did you mean health?"),
        ("events[?type == 'Shot'].wepon == []", "Did you mean weapon?"),
        ("events[?type == 'Shoot'] == []", "Did you mean Shot?"),
        ("contains(events[].type, 'Killed') == false", "EnemyKilled, PlayerKilled"),
        ('status != "daed"', 'Did you mean "dead"?'),
        ('events[?type == "Shot"] == []', "single quotes: 'Shot'"),
        ("enemies[?alert == true] == []", "`true`"),
        ("enemies[?health < 50] == []", "`50`"),
        ("enemies.health == null", "[0].health"),
        ("player[0] == null", "Leave that out"),
        ("lenght(enemies) == 2", "Did you mean length?"),
        ("length() == 2", "Give it 1."),
        ('kills > "0"', "Write a number"),
        ("player.pos > 0", "Pick one number"),
        (f"{'(' * 2000}kills{')' * 2000} == 1", "simpler"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_found_with_no_game_and_has_its_cure(text, cure):
    with pytest.raises(LineError) as caught:
        Condition(syntax.clean(text))
    assert cure in caught.value.cure


@pytest.mark.parametrize(
    "text", ["status > 0", "quest.totem > 0", "length(kills) == 1", "enemies[?kind < `1`] == []"]
)
def test_what_is_not_a_number_cannot_be_ordered_or_measured(text):
    with pytest.raises(LineError):
        holds(text)


def test_no_jumble_of_a_querys_pieces_crashes():
    pieces = "enemies kills @ * . [ ] [? [] [0] [::0] ( ) { } : , | && ! & == < ' \" ` `1` # \\"
    pieces = [*pieces.split(), "length(", "max_by(", "merge(", "to_number(", " ", "\u201c"]
    rng = random.Random(1)
    for _ in range(1500):
        with suppress(LineError):
            assert holds(f"{''.join(rng.choices(pieces, k=rng.randint(1, 7)))} == 1") in (
                True,
                False,
            )
