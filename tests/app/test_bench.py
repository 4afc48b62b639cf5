"""The benchmark's fight, with drawing."""

from unittest.mock import Mock

from fps.app import bench
from fps.bench.fight import BenchFight
from fps.bench.timing import WARM_UP_TICKS
from fps.content.errors import InputError
from tests.arena import shipped


def test_a_drawn_fight_times_each_part_and_leaves_the_players_files_alone(application, home):
    home.mkdir()
    (home / "settings.toml").write_text("damaged = ")
    fight = BenchFight(shipped(), 8, {"quality": "low"})
    figures = bench.time_frames(application, fight, seconds=0, length=WARM_UP_TICKS + 4)
    assert (figures.ticks, figures.alive, figures.in_view) == (4, 8, 8)
    assert (figures.picture.quality, figures.picture.scale) == ("low", 0.5)
    assert figures.picture.offscreen
    assert all(0 < part.median_ms < figures.frame_ms for part in figures.split.values())
    assert [path.name for path in home.iterdir()] == ["settings.toml"]


def test_a_fight_ignores_the_players_options_and_has_no_vsync_or_frame_cap(home):
    home.mkdir()
    (home / "settings.toml").write_text("field_of_view = 40\nframe_cap = 30\nvsync = true")
    settings = BenchFight(shipped(), 0, {"language": "es"}).preferences.current
    assert settings.field_of_view == shipped().settings.field_of_view
    assert (settings.vsync, settings.frame_cap, settings.language) == (False, 0, "es")


def test_it_draws_offscreen_only_when_no_window_opens(monkeypatch):
    def without_display(_settings, offscreen):
        if not offscreen:
            raise InputError("", "there is no display", "")
        return offscreen

    monkeypatch.setattr(bench, "Application", lambda _settings, offscreen: offscreen)
    assert bench.open_window_or_buffer(shipped().settings) is False
    monkeypatch.setattr(bench, "Application", without_display)
    monkeypatch.setattr(bench.ShowBaseGlobal, "base", Mock(), raising=False)
    assert bench.open_window_or_buffer(shipped().settings) is True
