from types import SimpleNamespace

import numpy as np
import pytest

from fps.view.render.lighting import level_act
from fps.view.sky.storm import Storm
from tests.arena import shipped


@pytest.mark.parametrize(("act", "wanted"), [(1, set()), (2, {"tremor"}), (3, {"thunder"})])
def test_each_act_has_its_own_weather_ambience_and_music(arena, screen, act, wanted):
    game = arena(more=f"act = {act}")
    shown, heard = screen(game), set()
    shown.presenter.sound.mixer._on_audible = lambda name, _: heard.add(name)
    game.do("wait 10")
    assert heard & {"tremor", "thunder"} == wanted
    spec = shipped().acts[str(act)]
    assert spec.ambience in shown.presenter.sound.mixer._sustained
    assert list(shown.presenter.sound.music.tracks) == [spec.music]


@pytest.mark.parametrize(("yaw", "is_struck"), [(0, True), (180, False)])
def test_lightning_strikes_the_tip_of_a_rod_that_is_in_view(arena, yaw, is_struck):
    more = 'sky.lightning_interval = 1\nprops = [{ kind = "lightning_rod", at = [3, 9] }]'
    game = arena("...\n...\n...\n...\n.@.", more=more).do(f"look {yaw} 0")
    world, drawn = game.world, []
    storm = Storm(SimpleNamespace(add=drawn.append), level_act(shipped().acts, world.level), world)
    while not drawn:
        game.console.wait(1)
        storm.after_tick(world, 0.0)
    assert ([3, 9, 8.5] in np.concatenate(drawn)[:, :3].tolist()) == is_struck
