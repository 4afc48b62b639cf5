from typing import get_args, get_type_hints

import numpy as np
import pytest

from fps.content.schema.attacks import AttackSpec
from fps.view.render.sprites import COLOUR
from fps.view.render.textures.sprite_atlas import SpriteImage
from tests.arena import field
from tests.view.live_sprites import IMAGE, LIFE, live_images, live_rows, rows_of
from tests.view.weapon_stage import WeaponStage, record_rows

POSITION, MOTION, SIZE, KIND, DRAG = slice(0, 3), slice(4, 7), 12, 17, 15
UNSEEN = {"tracer": '"none"', "flash": '"none"', "impact": '"none"'}


def pistol_with(**keys):
    """A pistol that shows nothing but what these keys add."""
    return "[pistol]\n" + "\n".join(f"{key} = {value}" for key, value in (UNSEEN | keys).items())


def shapes(rows):
    return frozenset(map(tuple, rows[:, [IMAGE, KIND, LIFE]].round(2).tolist()))


@pytest.mark.parametrize("key", UNSEEN)
def test_each_value_of_a_look_draws_something_of_its_own_and_none_draws_nothing(arena, key):
    drawn = {}
    for value in get_args(get_type_hints(AttackSpec)[key]):
        game = arena(field(3, 3), weapons=pistol_with(**{key: f'"{value}"'}))
        effects = WeaponStage(game).effects
        game.do("press fire")
        drawn[value] = shapes(live_rows(effects.particles))
        assert bool(live_images(effects.decals)) == (key == "impact" and value != "none")
    assert not drawn["none"]
    assert len(set(drawn.values())) == len(drawn)


def test_each_projectile_has_its_own_look_and_is_gone_once_it_lands(arena):
    looks = get_args(get_type_hints(AttackSpec)["projectile"])
    drawn = set()
    for look in looks:
        game = arena(field(3, 4), weapons=pistol_with(projectile=f'"{look}"', projectile_speed=20))
        stage = WeaponStage(game)
        game.do("press fire; wait 0.2")
        trail = live_images(stage.effects.particles)
        assert len(stage.flying[-1])
        assert trail
        drawn.add((tuple(stage.flying[-1][:, IMAGE]), frozenset(trail)))
        game.do("wait 0.3")
        assert not len(stage.flying[-1])
    assert len(drawn) == len(looks)


def test_a_colour_paints_the_tracer_the_flash_and_the_impact(arena):
    keys = {"tracer": '"beam"', "flash": '"energy"', "impact": '"energy"', "colour": '"#0000ff"'}
    game = arena(field(3, 3), weapons=pistol_with(**keys))
    effects = WeaponStage(game).effects
    game.do("press fire")
    red, green, blue = live_rows(effects.particles)[:, COLOUR].T
    assert (blue > 100 * (red + green)).all()


def test_an_enemys_shot_has_molten_spikes_even_in_a_friendly_colour(arena):
    game = arena(field(3, 9), enemies='[spitter]\nshot = { colour = "#20ffe0" }')
    stage = WeaponStage(game)
    game.do("spawn spitter 3 15")
    assert any(game.watch(4, lambda _: game.world.state.bolts))
    first = next(rows for rows in stage.flying if len(rows))
    ((red, _, blue),) = rows_of(first, SpriteImage.FLASH)[:, COLOUR]
    assert red > 10 * blue
    ((red, _, blue),) = rows_of(first, SpriteImage.BALL)[:, COLOUR]
    assert blue > 10 * red


def test_flames_reach_the_range_of_their_cone_and_stop_with_the_trigger(arena):
    game = arena(weapons=pistol_with(tracer='"flame"', cone=10, range=12, fire_interval=0.1))
    effects = WeaponStage(game).effects
    game.do("hold fire; wait 0.5; release fire; wait 0.2")
    flames = rows_of(live_rows(effects.particles), SpriteImage.PUFF)
    seconds = flames[:, LIFE] / (1 + flames[:, DRAG] * flames[:, LIFE])
    ends = flames[:, POSITION] + flames[:, MOTION] * seconds[:, None]
    assert np.linalg.norm(ends - game.world.eye, axis=1).max() == pytest.approx(12, abs=0.7)
    emitted = len(live_rows(effects.particles))
    game.do("wait 0.2")
    assert len(live_rows(effects.particles)) == emitted


def test_lightning_reaches_every_enemy_of_a_chain(arena):
    game = arena(weapons=pistol_with(tracer='"lightning"', chain=2))
    effects = WeaponStage(game).effects
    game.do("spawn tank 21 9 still; spawn tank 25 9 still; spawn tank 29 9 still; press fire")
    lines = rows_of(live_rows(effects.particles), SpriteImage.LINE)
    (chain,) = game.events("Chained")
    assert len(chain["path"]) == 3
    for point in chain["path"][1:]:
        assert np.linalg.norm(lines[:, POSITION] + lines[:, MOTION] - point, axis=1).min() < 0.01


def test_burning_ground_is_rimmed_at_its_radius_for_as_long_as_it_burns(arena):
    fire = "{ damage = 5, time = 0.5, radius = 2.5 }"
    game = arena(weapons=pistol_with(projectile_speed=30, ground_fire=fire))
    ground = WeaponStage(game).effects.burning_ground
    rims = record_rows(ground.rims)
    game.do("look 0 -20; press fire; wait 0.4")
    (rim,) = rims[-1]
    assert (rim[IMAGE], rim[SIZE]) == (SpriteImage.RIM, pytest.approx(2.5))
    offsets = live_rows(ground.flames)[:, :2] - rim[:2]
    assert 2 < np.linalg.norm(offsets, axis=1).max() < 2.5
    game.do("wait 0.5")
    assert not len(rims[-1])


@pytest.mark.parametrize("flashes", [True, False])
def test_no_shot_hit_or_blast_flashes_when_flashes_are_off(arena, flashes):
    game = arena()
    effects = WeaponStage(game, flashes=flashes).effects
    game.do("spawn bloater 21 9 still; give shotgun; press slot3; wait 0.5; press fire; wait 0.3")
    assert game.events("DeathBlast")
    assert (SpriteImage.FLASH in live_images(effects.particles)) == flashes


def test_a_flame_leaves_the_target_in_view(arena, screen):
    keys = {"tracer": '"flame"', "cone": 14, "range": 9, "fire_interval": 0.1, "kick": 0}
    game = arena(field(3, 5), weapons=pistol_with(damage=0, **keys))
    shown = screen(game, flashes=False)
    scene, body = shown.presenter.scene, np.s_[150:205, 305:330]
    scene.effects.emitter.rng = np.random.default_rng(1)
    game.do("spawn tank 3 8 still; hold fire; wait 0.5")
    through_flame = shown.pixels()
    scene.effects.particles.clear()
    scene.effects.particles.upload()
    hidden = np.abs(shown.pixels() - through_flame).max(axis=2)
    assert hidden.max() > 0.5
    assert hidden[body].mean() < 0.25


def test_every_effects_shader_is_compiled_by_the_first_frame(arena, screen):
    game = arena(field(3, 6))
    shown = screen(game, quality="low")
    prepared = shown.app.win.get_gsg().get_prepared_objects()
    shown.pixels()
    shaders = {node.get_shader() for node in shown.presenter.scene.root.find_all_matches("**;+s")}
    assert len(shaders) > 10
    assert all(shader.is_prepared(prepared) for shader in shaders if shader)
