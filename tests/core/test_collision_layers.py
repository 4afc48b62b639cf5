import pytest

from fps.core import collision_layers
from fps.core.collision_layers import Contact, Layer


def test_every_layer_is_one_bit_of_32():
    assert sorted(layer.bit_count() for layer in Layer) == [1] * len(Layer)
    assert max(Layer) < 2**32


@pytest.mark.parametrize(
    ("contact", "event", "lines"),
    [
        (Contact.ATTACK, "Attack", "spawn basic 3 3 still; press melee; press fire"),
        (Contact.DAMAGE, "Damage", "spawn basic 3 3"),
        (Contact.PLACE_OBJECTS, "PlaceObjects", "give relic; hold left"),
        (Contact.PICK_OBJECT, "PickObject", "spawn relic 3 1"),
        (Contact.PICK_TOTEM, "PickTotem", "spawn totem 3 1"),
        (Contact.PICK_MONEY, "PickMoney", "spawn money 3 1"),
        (Contact.HEALTH_BOOST, "HealthBoost", "set health 5; spawn health_boost 3 1"),
        (Contact.SPEED_BOOST, "SpeedBoost", "spawn speed_boost 3 1"),
        (Contact.ABLAZE, "Ablaze", "hold right"),
    ],
)
def test_each_contact_is_decided_by_its_row_of_the_table(arena, monkeypatch, contact, event, lines):
    def raised():
        for cached in (
            collision_layers.contacts,
            collision_layers.mask_for,
            collision_layers.hurt_mask,
        ):
            cached.cache_clear()
        return arena("...\nM@~", goal="monument").do(f"{lines}; wait 1").events(event)

    with monkeypatch.context() as patch:
        patch.setattr(
            collision_layers,
            "CONTACT_TABLE",
            [row for row in collision_layers.CONTACT_TABLE if row[2] is not contact],
        )
        without = raised()
    assert raised()
    assert not without
