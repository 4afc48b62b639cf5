"""A damaged save is either refused with a clear message, or plays without crashing."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fps.sim.snapshot import checksum, restore
from fps.storage import save_list, saves
from tests.arena import shipped
from tests.busy_games import MOMENTS, moment, play
from tests.storage.save_mutations import mutate_save

SEEDED = st.randoms(use_true_random=True)


def write_save(name):
    """Save one of the busy games to the slot of its name, and return the file."""
    saves.write(restore(moment(name), shipped().tuning)[0], name)
    return saves.locate(name)


def load_or_none(name):
    """Return a slot's game. If it is refused, check the message and return None."""
    assert name in [slot.name for slot in save_list.list_slots()]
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
    path = write_save(name)
    data = path.read_bytes().rstrip()
    padding = rng.choice([b"", b"\0"])  # as a power cut leaves it
    path.write_bytes(data[: rng.randrange(len(data))] + padding * 99)
    assert load_or_none(name) is None


@settings(max_examples=15)
@given(st.sampled_from(MOMENTS), SEEDED)
def test_a_save_with_any_byte_changed_is_refused_or_plays_on(name, rng):
    path = write_save(name)
    data = bytearray(path.read_bytes())
    data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
    path.write_bytes(data)
    if game := load_or_none(name):
        play(game, rng, 15)


def test_a_save_with_any_value_altered_is_refused_or_plays_draws_and_saves(arena, screen):
    live = arena("@")
    window, outcomes = screen(live, quality="low"), set()

    @settings(max_examples=12)
    @given(st.sampled_from(MOMENTS), SEEDED)
    def check(name, rng):
        path = write_save(name)
        save = json.loads(path.read_bytes())
        mutate_save(save, rng)
        path.write_text(json.dumps(save))
        outcomes.add(bool(game := load_or_none(name)))
        if game:
            live.session.window = None
            game = live.do(f"load {name}").session.game
            play(game, rng, 60, live.session.step)
            window.after_tick()
            saves.write(game, name)
            assert (again := load_or_none(name)) is None or checksum(again) == checksum(game)

    check()
    assert outcomes == {True, False}
    assert window.pixels().any()


@pytest.mark.parametrize("field", ["allies", "sales", "flights"])
def test_a_save_with_an_impossibly_long_list_is_refused(field):
    path = write_save("squadron")
    save = json.loads(path.read_bytes())
    save["state"][field] = save["state"][field][:1] * 10_001
    path.write_text(json.dumps(save))
    with pytest.raises(saves.SaveError, match=f"state.{field}"):
        saves.read("squadron", shipped().tuning)
