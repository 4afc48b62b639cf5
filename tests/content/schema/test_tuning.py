from msgspec import inspect

from fps.content.schema.attacks import AttackSpec
from fps.content.schema.tuning import Tuning
from tools.reference.catalogue import all_keys


def test_the_default_of_a_decimal_key_is_a_float():
    """A 1 that is copied into the state would load as 1.0, and so change the checksum."""
    keys = [key for kind in (Tuning, AttackSpec) for key in all_keys(inspect.type_info(kind))]
    decimals = [key for key in keys if isinstance(key.kind, inspect.FloatType)]
    assert decimals
    assert {key.path for key in decimals if isinstance(key.default, int)} == set()
