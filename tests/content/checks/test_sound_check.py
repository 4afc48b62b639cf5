"""`fps check` points out a designer's sound that would not be heard."""

import pytest

from fps.content.checks.sound_check import sound_warnings
from fps.content.errors import InputError
from fps.content.library import Library
from tests.media import encode, put, tone

CURES = {
    "harpoon_shot_1": None,
    "explosion": None,
    "music/shore": None,
    "harpon_reload": "Did you mean harpoon_reload.wav?",
    "harpoon shot (2)": "Did you mean harpoon_shot.wav?",
    "harpoon_fire": "Name it one of: harpoon_shot, harpoon_charge, harpoon_spray, harpoon_reload.",
    "crab_death": 'Write sound = "crab" for an enemy.',
    "waves": 'ambience = "waves"',
    "music/lagoon": 'Write music = "lagoon"',
    "music/titel": "Did you mean title.wav?",
    "music/shore_combat": "Make it 0.25 s long.",
}


def test_each_sound_that_nothing_plays_gets_its_likely_name(tmp_path):
    put(tmp_path, "weapons.toml", b'[pistol]\nsound = "harpoon"')
    for name in CURES:
        put(tmp_path, f"sounds/{name}.wav", encode(tone(440, seconds=0.25 + ("combat" in name))))
    warnings = sound_warnings(Library.with_overrides(tmp_path))
    expected = {tmp_path / f"sounds/{name}.wav": cure for name, cure in CURES.items() if cure}
    assert len(warnings) == len(expected)
    for path, cure in expected.items():
        assert any(line.startswith(f"{path}: ") and cure in line for line in warnings), path


@pytest.mark.parametrize(
    ("name", "cure"), [("harpoon_shot", "Did you mean harpoon"), ("spear", "sounds/spear_shot.wav")]
)
def test_an_unknown_set_is_told_the_name_or_the_file_that_it_needs(tmp_path, name, cure):
    put(tmp_path, "sounds/harpoon_shot.wav", b"")
    put(tmp_path, "weapons.toml", f'[pistol]\nsound = "{name}"'.encode())
    with pytest.raises(InputError, match=cure):
        _ = Library.with_overrides(tmp_path).tuning
