from types import SimpleNamespace

import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from fps.app.game_audio import GameAudio
from fps.content.assets.catalogue import music_files, sound_files
from fps.sim.combat import damage, sources
from tests.arena import shipped


def opened(path):
    return MovieAudio.get(Filename.from_os_specific(str(path))).open()


def test_every_sound_and_piece_decodes():
    for path in [*music_files().values(), *(f.path for fs in sound_files().values() for f in fs)]:
        cursor = opened(path)
        samples = Datagram()
        cursor.read_samples(int(min(cursor.length(), 1) * cursor.audio_rate()), samples)
        assert any(bytes(samples)), path


@pytest.mark.parametrize("act", shipped().acts.values())
def test_an_acts_piece_lasts_90_seconds_and_its_combat_layer_exactly_as_long(act):
    base, layer = (opened(music_files()[act.music + end]).length() for end in ("", "_combat"))
    assert base == layer >= 90


def test_the_combat_layer_rises_with_the_danger_and_falls_after_it(arena, screen):
    game = arena()
    music = screen(game).presenter.sound.music
    game.do("god on; spawn basic 21 9 5 still; wait 2")
    base, layer = music.tracks["shore"].layers
    assert base.get_volume() > 0.1
    assert layer.get_volume() == 0
    game.do("spawn basic 21 9 5; wait 2")
    assert layer.get_volume() == pytest.approx(base.get_volume())
    game.world.enemies.still[:] = True
    game.do("wait 1")
    assert 0 < layer.get_volume() < base.get_volume()
    game.do("wait 6")
    assert layer.get_volume() == 0


def test_the_music_is_hushed_while_a_boss_dies(arena, application):
    game = arena(
        enemies="[ram.boss]\nentrance = 0.1\ndeath = { duration = 0.1 }",
        rules="[bosses]\ndeath_calm = 0.2",
        sounds="[music]\nfade = 0.02",
    )
    library = game.session.library
    audio = GameAudio(application.sound_device, library.sounds, library.settings, lambda *_: None)
    audio.cues.set_world(game.world, "ambience_shore")
    scene = SimpleNamespace(world=game.world, act=library.acts["1"])

    def tracks_after(seconds):
        game.do(f"wait {seconds}")
        audio.update(scene, [], paused=False, elapsed=seconds, has_jumped=False)
        return list(audio.music.tracks)

    game.do("spawn ram 21 17")
    assert tracks_after(0.2) == ["boss"]
    damage.destroy(game.world, [0], sources.CRASH)
    assert tracks_after(0.1) == []
    assert tracks_after(0.3) == ["shore"]
    audio.stop()
