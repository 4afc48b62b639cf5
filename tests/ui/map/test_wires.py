"""The arrows of what fires what."""

from fps.ui.map import wires

WIRING = """key = [{ name = "sun", at = [3, 1] }]
door = [{ name = "gate", area = [4, 0, 6, 2], key = "sun" }]
switch = [{ at = [7, 1], fires = ["relay"], resets = ["gate"] }]
trigger = [{ name = "relay", fires = ["guards"] }, { cleared = "guards", fires = ["gate"] }]
place = [
    { kind = "basic", at = [9, 1], name = "guards", waits = true },
    { kind = "fast", at = [11, 1], name = "guards", waits = true },
]"""


def test_arrows_pass_through_relays_and_a_group_has_one(arena):
    parts = wires.list_parts(arena("@.....", more=WIRING).world.terrain)
    found = [
        (wire.source.title, wire.target.title, wire.resets) for wire in wires.list_wires(parts)
    ]
    assert sorted(found) == [
        ("guards x2", "gate", False),
        ("sun", "gate", False),
        ("switch[1]", "gate", True),
        ("switch[1]", "guards x2", False),
    ]
