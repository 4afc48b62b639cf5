import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.sim.snapshot import checksum, restore
from fps.storage import save_list, saves
from tests.arena import shipped
from tests.busy_games import MOMENTS, moment, play
from tests.storage.save_mutations import alter

SEEDED = st.randoms(use_true_random=True)


def saved(name):
    """Write a moment to the slot of its name, and return the file."""
    saves.write(restore(moment(name), shipped().tuning)[0], name)
    return saves.locate(name)


def loaded(name):
    """Return the game, or None once the refusal is seen to name the file and a cure."""
    assert name in [slot.name for slot in save_list.listing()]
    try:
        return saves.read(name, shipped().tuning)[0]
    except saves.SaveError as error:
        message, reason = str(error), error.reason
    assert reason in ("save_damaged", "save_newer")
    assert message.startswith(str(saves.locate(name)))
    assert message.endswith(("quick-previous or level-start.", "Update the game to open it."))
    return None


@given(st.sampled_from(MOMENTS), SEEDED)
def test_a_save_cut_off_anywhere_is_refused(name, rng):
    path = saved(name)
    data = path.read_bytes().rstrip()
    padding = rng.choice([b"", b"\0"])  # as a power cut leaves it
    path.write_bytes(data[: rng.randrange(len(data))] + padding * 99)
    assert loaded(name) is None


@settings(max_examples=15)
@given(st.sampled_from(MOMENTS), SEEDED)
def test_a_save_with_any_byte_changed_is_refused_or_plays_on(name, rng):
    path = saved(name)
    data = bytearray(path.read_bytes())
    data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    path.write_bytes(data)
    if game := loaded(name):
        play(game, rng, 15)


def test_a_save_with_any_value_altered_is_refused_or_plays_draws_and_saves(arena, screen):
    running = arena("@")
    shown, outcomes = screen(running, quality="low"), set()

    @settings(max_examples=12)
    @given(st.sampled_from(MOMENTS), SEEDED)
    def check(name, rng):
        path = saved(name)
        save = json.loads(path.read_bytes())
        alter(save, rng)
        path.write_text(json.dumps(save))
        outcomes.add(bool(game := loaded(name)))
        if game:
            running.session.watcher = None
            game = running.do(f"load {name}").session.game
            play(game, rng, 60, running.session.step)
            shown.after_tick()
            saves.write(game, name)
            assert (again := loaded(name)) is None or checksum(again) == checksum(game)

    check()
    assert outcomes == {True, False}
    assert shown.pixels().any()


@pytest.mark.parametrize("things", ["allies", "sales", "flights"])
def test_more_things_than_a_game_can_have_are_refused(things):
    path = saved("squadron")
    save = json.loads(path.read_bytes())
    save["state"][things] = save["state"][things][:1] * 10_001
    path.write_text(json.dumps(save))
    with pytest.raises(saves.SaveError, match=f"state.{things}"):
        saves.read("squadron", shipped().tuning)
