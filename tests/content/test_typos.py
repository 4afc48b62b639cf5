"""A mistyped word gets a suggestion only when one known word is close to it."""

import pytest

from fps.content.errors import InputError, suggest_correction
from fps.content.schema.level import Level
from fps.content.schema.weapons import Weapon
from fps.content.typos import closest_match
from tests.cli_process import run_fps
from tests.content.samples import write_config

KEYS = [*Weapon.__struct_fields__, *Level.__struct_fields__, "cañón"]


@pytest.mark.parametrize(
    ("word", "intended"),
    [
        ("damge", "damage"),
        ("DAMAEG", "damage"),
        ("flooor", "floor"),
        ("prise", "price"),
        ("magasin", "magazine"),
        ("reloadTime", "reload_time"),
        ("time-limit", "time_limit"),
        ("canon", "cañón"),
    ],
)
def test_a_typo_gets_a_suggestion(word, intended):
    assert closest_match(word, KEYS) == intended


@pytest.mark.parametrize(
    "word", ["homing", "ladders", "speed", "talents", "mirrors", "lever", "splash_damage", "x", ""]
)
def test_an_unrelated_word_gets_no_suggestion(word):
    assert closest_match(word, KEYS) is None


@pytest.mark.parametrize(("word", "known"), [("4", ["1"]), ("slot5", ["slot1", "slot2"])])
def test_a_number_or_an_ambiguous_word_gets_the_whole_list(word, known):
    assert suggest_correction(word, known) == f"Use one of: {', '.join(known)}."


def test_a_key_that_is_near_none_gets_the_keys_allowed(tmp_path):
    library = write_config(tmp_path, weapons="[smg]\nhoming = 1")
    with pytest.raises(InputError, match=r"line 2: smg\.homing: .*Use one of: .*damage, .*spread"):
        library.contents()


@pytest.mark.parametrize(
    ("arguments", "expected", "unexpected"),
    [
        (["chekc"], "Did you mean check?", "replay"),
        (["play"], "Use one of: balance, bench, bot", "Did you mean"),
        (["--sead"], "--seed", "--size"),
        (["bot", "1", "--speedy"], "--record", "Did you mean"),
    ],
)
def test_commands_and_options_follow_the_same_rule(arguments, expected, unexpected):
    result = run_fps(*arguments)
    assert (result.returncode, expected in result.stderr, unexpected in result.stderr) == (
        2,
        True,
        False,
    )
