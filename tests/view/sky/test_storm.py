import pytest

from tests.arena import shipped


@pytest.mark.parametrize(("act", "wanted"), [(1, set()), (2, {"tremor"}), (3, {"thunder"})])
def test_each_act_has_its_own_weather_ambience_and_music(arena, screen, act, wanted):
    game = arena(more=f"act = {act}")
    shown, heard = screen(game), set()
    shown.presenter.sound.voices._on_audible = lambda name, _: heard.add(name)
    game.do("wait 10")
    assert heard & {"tremor", "thunder"} == wanted
    spec = shipped().acts[str(act)]
    assert spec.ambience in shown.presenter.sound.voices._sustained
    assert list(shown.presenter.sound.music.tracks) == [spec.music]
