import msgspec

from fps.content.loading.compatibility import adapt_to_type


class Renamed(msgspec.Struct):
    speed: int = msgspec.field(name="pace")
    knockback: int = msgspec.field(default=0, name="shove")


def test_fields_are_matched_by_their_stored_keys_and_unknown_keys_are_dropped():
    adapted = adapt_to_type(
        {"shove": 2, "glow": 3}, msgspec.inspect.type_info(Renamed), {"pace": 1}
    )
    assert adapted == {"pace": 1, "shove": 2}
