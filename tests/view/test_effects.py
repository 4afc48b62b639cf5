import numpy as np
import pytest

from fps.view.render import instancing
from fps.view.render.models import load_model
from fps.view.render.occlusion import Horizon
from fps.view.render.sprite_atlas import Picture
from tests.arena import field, shipped
from tests.view.test_picture import pictures


def test_a_shot_throws_the_casing_that_its_weapon_names(arena, screen):
    game = arena()
    casings = screen(game).presenter.scene.effects.casings
    game.do("press fire; give shotgun; press slot3; press fire; give grenade_launcher")
    game.do("press slot4; press fire")
    assert len(game.events("Shot")) == 3
    assert {name: len(pool) for name, pool in casings.items()} == {"casing": 1, "shell": 1}


def test_a_killed_enemy_plays_its_death_and_then_is_gone(arena, screen):
    game = arena(weapons="[pistol]\ndamage = 100")
    scene = screen(game).presenter.scene
    game.do("spawn basic 21 9 still; press fire; wait 0.3")
    model = load_model("basic")
    (row,) = scene.crowd.fallen.rows(0, model, 1.9, scene.time)
    death = model.clips["death"]
    assert death.first < row[instancing.FRAME] < death.first + death.frames - 1
    assert len(scene.effects.rubble) > 5
    game.do("wait 3.5")
    assert not scene.crowd.fallen.bodies
    assert not len(scene.effects.rubble)


@pytest.mark.parametrize(
    ("floor", "lines", "picture"),
    [
        ("~\n@", "teleport 1 3; wait 0.1", Picture.FLAME),
        (None, "give speed_boost; hold forward; wait 0.3", Picture.LINE),
        ("~\n@", "give totem; set health 5; teleport 1 3; wait 0.1", Picture.BEAM),
    ],
)
def test_burning_speed_and_resurrection_are_seen(arena, screen, floor, lines, picture):
    game = arena(floor)
    particles = screen(game).presenter.scene.effects.particles
    game.do(lines)
    assert picture in pictures(particles)


def test_a_shot_lights_the_rock_beside_it_unless_flashes_are_off(arena, screen):
    def gain(flashes):
        game = arena(field(3, 1), more="act = 3")
        shown = screen(game, flashes=flashes, shake=False)
        before = game.do("wait 0.6") and shown.pixels()[80:200, 60:240].mean()
        game.do("press fire")
        return shown.pixels()[80:200, 60:240].mean() - before

    assert gain(True) > 0.05
    assert abs(gain(False)) < 0.01


def test_bloom_spreads_the_glow_of_lava(arena, screen):
    def redness(bloom):
        rows = "~~~~~\n~~~~~\n..@.."
        game = arena(rows, more="act = 3", quality=f"[medium]\nbloom = {bloom}")
        return screen(game).pixels()[250:300, 100:300, 0].mean()

    assert redness(1.0) > redness(0.0) + 0.03


@pytest.mark.parametrize(("act", "wanted"), [(1, set()), (2, {"tremor"}), (3, {"thunder"})])
def test_each_act_has_its_own_weather_ambience_and_music(arena, screen, act, wanted):
    game = arena(more=f"act = {act}")
    shown, heard = screen(game), set()
    shown.presenter.sound.voices._heard = lambda name, _: heard.add(name)
    game.do("wait 10")
    assert heard & {"tremor", "thunder"} == wanted
    spec = shipped().acts[str(act)]
    assert spec.ambience in shown.presenter.sound.voices._loops
    assert list(shown.presenter.sound.music.pieces) == [spec.music]


def test_the_horizon_hides_much_and_nothing_that_a_ray_can_reach(arena):
    terrain = arena().do("level 1").world.terrain
    horizon, rng = Horizon(terrain.rock), np.random.default_rng(1)
    spots = np.array(terrain.grid.centres("."))
    spots += rng.uniform(-0.5, 0.5, (len(spots), 2)) @ [1, 1j]
    floors = np.array([terrain.clip.floor_at(spot) for spot in spots])
    hidden = 0
    for index in rng.choice(len(spots), 40):
        eye = spots[index].real, spots[index].imag, floors[index] + rng.uniform(1.6, 2.8)
        horizon.look_from(eye)
        unseen = ~horizon.shows(spots, 0.5, floors + 2)
        hidden += unseen.mean() / 40
        for spot, floor in zip(spots[unseen], floors[unseen], strict=True):
            assert not terrain.surfaces.clear(eye, (spot.real, spot.imag, floor + 2))
    assert hidden > 0.5
