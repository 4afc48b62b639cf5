"""A designer's sounds in play: sets, stand-ins, variants and reloading."""

import pytest

from fps.audio.game_sounds import sound_sets
from fps.audio.music import MusicPlayer
from fps.audio.sound_request import SoundRequest
from fps.content.assets import asset_files
from fps.content.library import Library
from tests.media import encode, put, tone


def add(root, name, seconds):
    put(root, f"sounds/{name}.flac", encode(tone(440, 660, seconds=seconds), "lossless.flac"))
    asset_files.use(asset_files.of_folders([root]))


def test_a_set_of_one_sound_borrows_the_rest(tmp_path):
    add(tmp_path, "crab_death", 0.1)
    add(tmp_path, "harpoon_reload", 0.1)
    sets = "".join(f'[{kind}]\nsound = "crab"\n' for kind in ("tank", "roller", "kamikaze", "roc"))
    put(tmp_path, "enemies.toml", sets.encode())
    put(tmp_path, "weapons.toml", b'[smg]\nsound = "harpoon"')
    tuning = Library.with_overrides(tmp_path).tuning

    def heard(kind, part):
        return sound_sets.enemy_sound(tuning.enemies[kind], part)

    parts = "death", "attack", "step"
    assert [heard("tank", part) for part in parts] == ["crab_death", "tank_attack", "tank_step"]
    assert heard("roc", "signal") == "roc_signal"
    assert heard("kamikaze", "step") not in asset_files.current().sounds
    assert sound_sets.shot_sound(tuning.weapons["smg"], tuning.weapons["smg"]) == "smg_shot"


def test_variants_are_mixed_like_their_kind_and_a_changed_loop_starts_again(listen, tmp_path):
    ear, root = listen(), tmp_path / "mod"
    add(root, "harpoon_shot_1", 0.1)
    add(root, "harpoon_shot_2", 0.2)
    add(root, "lava_loop", 0.5)
    ear.reload_files()
    voices = ear._pool.copies_for(SoundRequest("harpoon_shot"))
    assert {round(voice.sound.length(), 2) for voice in voices} == {0.1, 0.2}
    assert voices[0].spec == ear.config.sound["pistol_shot"]

    loops = {name: SoundRequest(name) for name in ("lava_loop", "fire_loop")}
    ear.sustain(loops)
    old, unchanged = ear.playing("lava_loop"), ear.playing("fire_loop")
    add(root, "lava_loop", 0.7)
    ear.reload_files()
    ear.sustain(loops)
    assert old.sound.status() != old.sound.PLAYING
    assert ear.playing("lava_loop").sound.length() == pytest.approx(0.7)
    assert [sound.name for sound in ear.started].count(unchanged.name) == 1


def test_the_track_follows_its_file_and_gains_a_combat_layer(application, tmp_path):
    library = Library()
    music = MusicPlayer(application.sound_device, library.sounds.music, library.settings)

    def lengths():
        music.reload_files()
        music.update("shore", 0, 0.1)
        return [round(layer.length()) for layer in music.tracks["shore"].layers]

    assert lengths() == [96, 96]
    add(tmp_path, "music/shore", 1)
    assert lengths() == [1]
    add(tmp_path, "music/shore_combat", 1)
    assert lengths() == [1, 1]
    music.stop()


def test_a_file_that_goes_bad_after_its_check_is_silent(listen, tmp_path):
    ear = listen()
    add(tmp_path, "alarm", 0.1)
    (tmp_path / "sounds/alarm.flac").write_bytes(b"half")
    ear.reload_files()
    ear.play("alarm")
    assert not ear.playing("alarm")
