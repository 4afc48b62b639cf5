"""Tuning a key writes all that the config then needs, and never what it would refuse."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.content import weapon_keys
from fps.content.library import Library
from fps.storage.weapon_editing.weapon_tuning import InheritedValueError, WeaponTuning
from fps.ui.screens.tuner.pages import PAGES
from tests.arena import NAILGUN

OWN_FILE = f"""{NAILGUN}   # mine
effects = [
    {{ kind = "burn", damage = 5, time = 1 }},  # hot
    {{ kind = "stun", time = 1 }},
]

[nailgun.alt]  # a bomb
projectile_speed = 20
splash_radius = 3
self_damage = 0.5  # risky

[copy]
base = "grenade_launcher"
"""
STOPS = {key: stops for page in PAGES.values() for key, stops in page.items() if stops}
DECIDING_KEYS = ["trigger", "delivery", "splash_radius", "chain", "magazine", "rounds"]


class Bench:
    """A designer's folder, and the config that it gives now."""

    def __init__(self, folder, text):
        self.path, self.tuning = folder / "weapons.toml", WeaponTuning()
        self.path.write_text(text)
        self.library = Library.with_overrides(folder)

    def set(self, name, key, value, alt=False):
        self.tuning.set(self.library, name, alt, key, value)
        self.library = Library.with_overrides(self.path.parent)
        return self.library.tuning.weapons[name]


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path, OWN_FILE)


def test_a_trigger_brings_its_own_key_and_switches_off_the_last_ones(bench):
    bench.set("nailgun", "trigger", "burst")
    assert 'trigger = "burst"\nburst = 3\n' in bench.path.read_text()
    weapon = bench.set("nailgun", "trigger", "charge")
    assert (weapon.burst, weapon.charge_time) == (1, 0.6)


def test_statuses_are_changed_added_and_removed_where_they_stand(bench):
    for key, value in (("burn_damage", 12), ("slow_time", 2), ("stun_time", 0)):
        bench.set("nailgun", key, value)
    expected = OWN_FILE.replace("damage = 5", "damage = 12")
    assert bench.path.read_text() == expected.replace(
        '"stun", time = 1', '"slow", factor = 0.5, time = 2'
    )


def test_a_second_fire_that_came_from_a_base_keeps_its_other_keys(bench):
    before = bench.library.tuning.weapons["copy"].alt.as_dict()
    assert bench.set("copy", "damage", 7, alt=True).alt.as_dict() == before | {"damage": 7}


def test_an_inherited_ground_fire_cannot_be_removed_and_nothing_is_written(bench):
    with pytest.raises(InheritedValueError):
        bench.set("grenade_launcher", "ground_fire_time", 0, alt=True)
    assert bench.path.read_text() == OWN_FILE


@settings(max_examples=3)
@given(st.sampled_from(["nailgun", "copy", "quencher"]), st.randoms(use_true_random=False))
def test_any_run_of_changes_loads_keeps_the_comments_and_is_undone(tmp_path, name, random):
    bench = Bench(tmp_path, OWN_FILE)
    for _ in range(4):
        alt = random.random() < 0.5
        mode = bench.library.tuning.weapons[name].fire_mode(alt)
        used = [key for key in STOPS if weapon_keys.is_used(mode, key)]
        key = random.choice(random.choice([used, [key for key in DECIDING_KEYS if key in used]]))
        value = random.choice(STOPS[key][key == "ground_fire_time" :])
        assert weapon_keys.value_of(bench.set(name, key, value, alt).fire_mode(alt), key) == value
    assert all(f"# {word}" in bench.path.read_text() for word in ("mine", "hot", "a bomb", "risky"))
    bench.tuning.restore(bench.library, name)
    assert bench.path.read_text() == OWN_FILE
