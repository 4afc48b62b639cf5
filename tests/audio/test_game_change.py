"""What is still heard when one game gives way to another, and when the config is edited."""

import pytest
from panda3d.core import AudioSound

from fps.audio.sound_request import SoundRequest
from fps.content.assets.catalogue import sound_files
from fps.sim.combat import damage, sources

CHANGES = {
    "load": lambda game: game.do("load"),
    "level": lambda game: game.do(f'level "{game.path}"'),
    "rewind": lambda game: game.do("rewind 1"),
    "title": lambda game: game.session.start_backdrop(),
}


def busy_voices(shown):
    return {voice.name: voice for voice in shown.presenter.sound.mixer._busy}


@pytest.mark.parametrize("change", CHANGES)
def test_only_interface_sounds_outlast_their_game(arena, screen, change):
    # There are more sounds than voices, so those that the test looks for are made important.
    watched = ("explosion", "roller_loop", "win", "ui_press")
    important = "".join(f"\n[sound.{name}]\nimportance = 999" for name in watched)
    game = arena(sounds=f"[mix]\nvoices = 128{important}")
    shown = screen(game, quality="low")
    game.do("save; wait 0.1; spawn roller 21 20; wait 0.1")
    for name in sound_files().keys() - {"ambience_shore"}:
        shown.presenter.sound.mixer.play(name)
    before = busy_voices(shown)
    assert set(watched) <= before.keys()
    CHANGES[change](game)
    left = {name for name, voice in busy_voices(shown).items() if voice.spec.bus != "interface"}
    assert left == {"ambience_shore"}
    assert "ui_press" in busy_voices(shown)
    assert before["win"].sound.status() == AudioSound.READY


@pytest.mark.parametrize(
    ("name", "start", "end"),
    [
        ("pistol_heavy_charge", "hold alt_fire", "release alt_fire"),
        ("quencher_spray", "give quencher; equip quencher 1; hold fire", "release fire"),
        ("pistol_reload", "press fire; press reload", "press slot2"),
        ("heal_loop", "spawn kindler 21 12; spawn tank 27 12; wait 0.4", "press fire"),
    ],
)
def test_a_lasting_sound_follows_the_state_through_a_pause_a_load_and_a_rewind(
    listen, name, start, end
):
    ear = listen(f"wait 0.1; {start}; wait 0.2; save", enemies="[kindler]\nhealth = 1")

    def is_heard(paused=False):
        ear.set_listener(ear.game.world.eye, 0, ear._time + 0.05)
        ear.update()
        ear.cues.update_sustained(paused)
        return bool(ear.playing(name))

    assert [is_heard(), is_heard(paused=True), is_heard()] == [True, False, True]
    for way_back in ("rewind 0.3", "load"):
        ear.game.do(f"{end}; wait 0.25")
        assert not is_heard()
        ear.game.do(way_back)
        assert is_heard()


def test_a_load_cuts_the_old_games_piece_and_combat_layer(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    music = shown.presenter.sound.music
    game.do("god on; save; spawn basic 21 9 5; wait 1")
    music.update("boss", danger=1, elapsed=0.3)
    assert (set(music.tracks), music.combat_volume > 0.5) == ({"shore", "boss"}, True)
    game.do("load")
    shown.draw()
    assert (set(music.tracks), music.combat_volume) == ({"shore"}, 0)


def test_a_loop_never_passes_to_another_kind_of_enemy_with_the_same_id(arena, screen):
    shown = screen(arena(), quality="low")
    for name in ("roller_loop", "bolt_loop"):
        shown.presenter.sound.mixer.sustain({1: SoundRequest(name)})
        assert [playing for playing in busy_voices(shown) if playing.endswith("_loop")] == [name]


def test_a_new_game_starts_with_no_footstep(arena, screen):
    game = arena()
    shown = screen(game, quality="low")
    cues = shown.presenter.sound.cues
    cues.after_tick(7.0, lambda _: "lava")
    game.do("save; load")
    cues.after_tick(0.0, lambda _: "lava")
    assert "step_lava" not in busy_voices(shown)
    cues.after_tick(1.0, lambda _: "lava")
    assert "step_lava" in busy_voices(shown)


@pytest.mark.parametrize(
    ("file", "edit", "volume"),
    [
        ("weapons", "[pistol]\ndamage = 1", 0.15),
        ("sounds", "[mix]\ncopies = 2\n[sound.ambience_shore]\nvolume = 0.6", 0.6),
    ],
)
def test_a_config_edit_leaves_the_ambience_and_the_music_playing(arena, screen, file, edit, volume):
    game = arena(**{file: ""})
    shown = screen(game, quality="low", master_volume=1.0, ambience_volume=1.0)
    game.do("wait 0.1")
    ambience, piece = (
        busy_voices(shown)["ambience_shore"],
        shown.presenter.sound.music.tracks["shore"],
    )
    started_at = ambience.started_at
    (game.folder / f"{file}.toml").write_text(edit)
    game.do("reload; wait 0.1")
    assert (busy_voices(shown)["ambience_shore"], ambience.started_at) == (ambience, started_at)
    assert ambience.sound.get_volume() == pytest.approx(volume)
    assert shown.presenter.sound.music.tracks["shore"] is piece
    assert piece.layers[0].status() == AudioSound.PLAYING


def test_a_load_takes_up_a_bosss_death_where_it_was(listen):
    ear = listen("spawn ram 21 17; wait 0.2", enemies="[ram.boss]\nentrance = 0.1")
    damage.destroy(ear.game.world, [0], sources.CRASH)
    ear.game.do("wait 1; save; wait 0.2; load; wait 0.02")
    starts = [sound.timing.elapsed for sound in ear.started if sound.name == "ram_death"]
    assert starts == pytest.approx([0, 1], abs=0.05)
