"""However a file is corrupted, it is either refused with a clear message or playable."""

import re
import tomllib
from functools import cache

import msgspec
import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect

from fps.console.console import Console
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.paths import CONFIG
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.session.session import Session
from fps.sim.validation.flaws import find_flaws
from tests.arena import shipped
from tests.content.samples import LEVELS, write_config

TUNING = {field.name: field.type for field in msgspec.structs.fields(Tuning)}
del TUNING["mods"]  # it is no file
SCRIPT = (
    "god on; hold fire; hold forward; press cannons; wait 0.2; press slot4; press jump; wait 0.2"
)
STRAY_BYTES = [bytes([byte]) for byte in b"\0\xff\x81\r\n\t \"'[]{}=,.#-\\09@Me"] + [b'"""', b"nan"]
WRONG_VALUES = [-1, 0, 0.5, 10**18, float("nan"), float("inf"), True, "", "ñ", "0,5", [], [[]], {}]
WRONG_VALUES += [[1], [9, 5, 5, 0], {"a": 1}, [{}], "roc", "basic", "smg", "relic", "@", "1"]

random_generators = st.randoms(use_true_random=True)

# At an extreme, these make other keys senseless, which is refused. test_random_tables plays them.
DEPENDENT_KEYS = (
    *("burst", "charge_time", "effects", "cone", "projectile_speed", "splash_radius"),
    *("keep_distance", "range"),
)


def play(library, level, folder):
    """Start a level, survey it, fight in it, and save and load it."""
    session = Session(library, autosave=False)
    console = Console(session, lambda line: None)
    session.start(level)
    list(find_flaws(session.game.world.level, library.tuning))
    for line in [*SCRIPT.split(";"), "state"]:
        console.run(line)
    if session.game.world.playing:
        session.save(str(folder / "save.json"))
        session.load(str(folder / "save.json"))
    assert session.game.world.state.tick > 0
    assert session.warnings == []


def load_or_play(folder, name, data):
    """Return the error message for a level or a tuning file. If it loads, play with it."""
    is_level = name in LEVELS
    path = folder / f"{name}.toml"
    path.write_bytes(data)
    (folder / "yard.toml").write_bytes(LEVELS["boss"].encode())
    library = shipped() if is_level else Library().with_file(name, path)
    try:
        library.level(level := str(path if is_level else folder / "yard.toml"))
    except InputError as error:
        message = str(error)
    else:
        return play(library, level, folder)
    assert re.fullmatch(r".+\.toml(, line \d+)?: .+[.?]", message)
    return message


@cache
def original_text(name):
    return LEVELS.get(name) or (CONFIG / f"{name}.toml").read_text(encoding="utf-8")


def all_keys(value):
    """Yield each table or list, at any depth, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from all_keys(value[key])


def with_extreme_values(value, kind, random, chance):
    """Move some numbers to an end of their range. Pairs are sorted, as [least, most] must be."""
    match kind:
        case inspect.UnionType():
            return with_extreme_values(value, kind.types[0], random, chance)
        case inspect.StructType():
            kinds = {field.name: field.type for field in kind.fields}
            return {
                key: with_extreme_values(item, kinds[key], random, chance)
                for key, item in value.items()
            }
        case inspect.DictType():
            return {
                k: with_extreme_values(item, kind.value_type, random, chance)
                for k, item in value.items()
            }
        case inspect.ListType():
            return [with_extreme_values(item, kind.item_type, random, chance) for item in value]
        case inspect.TupleType():
            items = [
                with_extreme_values(*pair, random, chance)
                for pair in zip(value, kind.item_types, strict=True)
            ]
            return sorted(items) if isinstance(kind.item_types[0], inspect.IntType) else items
        case inspect.IntType() | inspect.FloatType() if random.random() < chance:
            return random.choice([kind.ge, kind.le])
    return value


def restore_keys(changed, plain):
    """Put back the values in DEPENDENT_KEYS."""
    for key in plain if isinstance(plain, dict) else range(len(plain)):
        if key in DEPENDENT_KEYS:
            changed[key] = plain[key]
        elif isinstance(plain[key], dict | list):
            restore_keys(changed[key], plain[key])


@pytest.mark.parametrize("name", LEVELS)
def test_the_samples_play_before_they_are_damaged(tmp_path, name):
    assert load_or_play(tmp_path, name, LEVELS[name].encode()) is None


@settings(max_examples=25)
@given(st.sampled_from([*LEVELS, *TUNING]), st.sampled_from(["utf-8", "utf-16"]), random_generators)
def test_a_file_that_is_cut_off_is_refused_or_plays(tmp_path, name, encoding, random):
    data = original_text(name).encode(encoding)
    load_or_play(tmp_path, name, data[: random.randrange(len(data))])


@settings(max_examples=40)
@given(st.sampled_from([*LEVELS, *LEVELS, *TUNING]), random_generators)
def test_a_file_with_altered_bytes_is_refused_or_plays(tmp_path, name, random):
    data = bytearray(original_text(name).encode())
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data))
        data[at : at + random.choice([0, 1, 1, 20])] = random.choice([b"", *STRAY_BYTES])
    load_or_play(tmp_path, name, bytes(data))


@settings(max_examples=40)
@given(st.sampled_from([*LEVELS, *LEVELS, *TUNING]), random_generators)
def test_a_file_with_a_wrong_or_missing_value_is_refused_or_plays(tmp_path, name, random):
    table = tomllib.loads(original_text(name))
    container, key = random.choice(list(all_keys(table)))
    if random.random() < 0.2:
        del container[key]
    else:
        container[key] = random.choice(WRONG_VALUES)
    load_or_play(tmp_path, name, tomlkit.dumps(table).encode())


@settings(max_examples=6)
@given(st.sampled_from(list(LEVELS)), random_generators)
def test_a_level_with_extreme_values_plays(tmp_path, name, random):
    table = tomllib.loads(LEVELS[name])
    changed = with_extreme_values(table, inspect.type_info(Level), random, 0.5)
    for (container, key), (plain, _) in zip(all_keys(changed), all_keys(table), strict=True):
        if key in ("at", "lairs"):  # which would only be off the map
            container[key][:2] = plain[key][:2]
    if "act" in table:  # it is an id, and any other would only be unknown
        changed["act"] = table["act"]
    assert load_or_play(tmp_path, name, tomlkit.dumps(changed).encode()) is None


@settings(max_examples=6)
@given(st.sampled_from(list(LEVELS)), random_generators)
def test_tuning_with_extreme_values_plays(tmp_path, level, random):
    files = {
        name: with_extreme_values(
            tomllib.loads(original_text(name)), inspect.type_info(kind), random, 0.3
        )
        for name, kind in TUNING.items()
        if name != "props"
    }
    for weapon in [*files["weapons"].values(), files["rules"]["new_weapon"]]:
        weapon["reserve"] = min(weapon["reserve"], weapon["reserve_max"])
    for name in ("weapons", "enemies"):
        restore_keys(files[name], tomllib.loads(original_text(name)))
    for weapon in files["weapons"].values():
        weapon.get("alt", {}).pop("rounds", None)
    for enemy in files["enemies"].values():
        enemy.pop("scale", None)
    files["enemies"]["roller"]["speed_max"] = 30
    for item in ("health_potion", "shield_potion", *(k for k in files["items"] if "_kit" in k)):
        del files["items"][item]  # with no effect, it would be refused
    texts = {name: tomlkit.dumps(table) for name, table in files.items()}
    play(write_config(tmp_path, levels_yard=LEVELS[level], **texts), "yard", tmp_path)
