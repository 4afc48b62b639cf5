"""`fps check` plays a level through on paper, and says where it cannot be finished."""

import pytest

from fps.sim.validation import walkthrough
from fps.sim.validation.flaws import find_flaws
from tests.arena import shipped
from tests.content.schema.test_level import load
from tests.sim.buildings import ACROSS, GALLERY, LIFT, door

FLOOR = "...\n" * 7 + "1.2\nM@."
PIT = "444\n" * 6 + "440\n444\n444"  # at [5, 5]
SPAWNERS = 'spawners = { 1 = { enemy = "basic" }, 2 = { enemy = "basic" } }'
LOCKED = door('key = "sun"')
KEY = '\nkey = [{ name = "sun", at = [%s] }]'
SWITCH = '\nswitch = [{ at = [%s], fires = ["gate"]%s }]'
GUARD = '{ kind = "basic", at = [3, 5], name = "guards", waits = true }'
AMBUSH = """
trigger = [
    { area = [0, 6, 6, 8], fires = ["guards"] },
    { cleared = "guards", fires = ["gate"], delay = 2 },
]"""
WATER = 'liquid = "water", low = 0, high = 1, starts_high = true'
FLOOD = f'pool = [{{ name = "gate", {ACROSS}, {WATER} }}]'
NO_RELIC = "the relic at [3, 17] is out of reach"


def findings(folder, more="", relic="3, 17", height="", placed="", floor=FLOOR):
    """The errors and the warnings of a level whose relics are at its far end."""
    relics = ", ".join([f'{{ kind = "relic", at = [{relic}] }}'] * 2)
    maps = f'floor = """{floor}"""\nheight = """{height}"""'
    text = f'goal = "monument"\n{maps}\n{SPAWNERS}\nplace = [{relics}, {placed}]\n{more}'
    found = find_flaws(load(folder, text)[1], shipped().tuning)
    return tuple(list(dict.fromkeys(flaw.problem for flaw in flaws)) for flaws in found)


@pytest.mark.parametrize(
    "keys",
    [
        {"more": LOCKED + KEY % "5, 5"},
        {"more": door() + SWITCH % ("5, 5", "")},
        {"more": LIFT, "relic": "3, 17, 4"},
        {
            "more": f"slab = [{GALLERY}]\npad = [{{ at = [5, 5], to = [3, 15, 4] }}]",
            "relic": "3, 17, 4",
        },
        {"more": FLOOD + SWITCH % ("5, 5", "")},
        {
            "more": door() + AMBUSH,
            "placed": GUARD,
        },
    ],
    ids=["key", "switch", "lift", "pad", "pool", "ambush"],
)
def test_a_level_that_its_machinery_opens_has_no_flaw(tmp_path, keys):
    assert findings(tmp_path, **keys) == ([], [])


@pytest.mark.parametrize(
    ("more", "errors"),
    [
        (door(), [NO_RELIC]),
        (LOCKED + KEY % "5, 13", ["the key 'sun' is out of reach", NO_RELIC]),
        (
            door() + SWITCH % ("5, 13", ", shootable = true"),
            ["this switch is out of reach", NO_RELIC],
        ),
        (LOCKED, ["there is no key 'sun'", NO_RELIC]),
        (SWITCH % ("5, 5", ""), ["nothing is called 'gate'"]),
        ('trigger = [{ cleared = "guards" }]', ["there is no group 'guards'"]),
        (
            f"slab = [{{ {ACROSS}, bottom = 2, top = 9 }}]\n"
            "pad = [{ at = [5, 5], to = [5, 15] }]",
            ["something in the cell at [5, 9] is in the way of the flight"],
        ),
        (
            door("open = true") + '\ntrigger = [{ area = [0, 14, 6, 16], fires = ["gate"] }]',
            ["the level cannot be finished"],
        ),
    ],
)
def test_what_keeps_a_level_from_being_finished_is_named(tmp_path, more, errors):
    assert findings(tmp_path, more) == (errors, [])


def test_keys_are_followed_in_order(tmp_path):
    doors = 'door = [{ area = [0, 6, 6, 8], key = "a" }, { area = [0, 12, 6, 14], key = "b" }]'
    keys = '\nkey = [{ name = "%s", at = [5, 5] }, { name = "%s", at = [5, 11] }]'
    assert findings(tmp_path, doors + keys % ("a", "b")) == ([], [])
    assert findings(tmp_path, doors + keys % ("b", "a"))[0][0] == "the key 'a' is out of reach"


def test_a_pit_fails_a_new_level_but_is_only_a_warning_in_one_that_the_release_passed(tmp_path):
    pit = ["the pit at [5, 5, 0] has no way out"]
    assert findings(tmp_path, height=PIT) == ([], pit)
    assert findings(tmp_path, "facing = 90", height=PIT) == (pit, [])


def test_a_pit_with_a_pad_or_lava_in_it_is_no_flaw(tmp_path):
    assert findings(tmp_path, "pad = [{ at = [5, 5], to = [3, 9] }]", height=PIT) == ([], [])
    lava = FLOOR.replace("...\n1", "..~\n1")
    assert findings(tmp_path, "facing = 90", height=PIT, floor=lava) == ([], [])


def test_a_drop_that_can_be_taken_before_its_key_is_a_dead_end(tmp_path):
    way_out = 'pad = [{ name = "up", waits = true, at = [5, 15], to = [5, 7] }]'
    height = "000\n" * 4 + "444\n" * 5
    errors, _ = findings(
        tmp_path, way_out + (KEY % "5, 1").replace(" }", ', fires = ["up"] }'), height=height
    )
    assert errors == ["a player who gets to [3, 17, 0] may have no way out, or no way to finish"]


def test_a_pad_is_a_way_out_of_rising_lava(tmp_path):
    more = f"""slab = [{GALLERY}]
trigger = [{{ area = [0, 4, 6, 8], fires = ["lava"] }}]
pool = [{{ name = "lava", area = [0, 4, 6, 8], low = 0, high = 1, speed = 0.1 }}]
pad = [{{ name = "lava", waits = true, at = [5, 7], to = [3, 15, 4] }}]"""
    assert findings(tmp_path, more, relic="3, 17, 4") == ([], [])


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"placed": GUARD}, "it waits to be fired, and nothing fires it"),
        (
            {"more": door("wait = 3") + SWITCH % ("5, 5", "")},
            "it goes back by itself, and nothing can fire it a second time",
        ),
    ],
)
def test_what_may_be_a_slip_is_a_warning(tmp_path, keys, warning):
    assert findings(tmp_path, **keys) == ([], [warning])


def test_a_proof_that_is_cut_short_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(walkthrough, "_MAX_STAGES", 2)
    errors, (warning,) = findings(tmp_path, LOCKED + KEY % "5, 5")
    assert (errors, "too many orders to prove" in warning) == ([], True)


@pytest.mark.parametrize(
    ("pad", "pits"), [("pad = [{ at = [1, 3], to = [3, 9], arc = 9 }]", 0), ("", 1)]
)
def test_a_squadron_may_end_where_a_pad_leads_but_not_in_a_hole(tmp_path, pad, pits):
    waves = 'squadron = { middle = [8, 9], waves = [{ at = [3, 1, 9], formation = "s" }] }'
    maps = 'floor = """...\n...\n...\n...\n.@."""\nheight = """000\n444\n444\n444\n444"""'
    level = load(tmp_path, f'goal = "clear"\nfacing = 90\n{maps}\n{waves}\n{pad}')[1]
    assert len(list(find_flaws(level, shipped().tuning)[0])) == pits
