import pytest

from fps.view.render.textures.sprite_atlas import SpriteImage
from tests.arena import field
from tests.view.live_sprites import live_images


def test_a_shot_ejects_the_casing_that_its_weapon_names(arena, screen):
    game = arena()
    debris = screen(game).presenter.scene.effects.debris
    game.do("press fire; give shotgun; press slot3; press fire; give grenade_launcher")
    game.do("press slot4; press fire")
    assert len(game.events("Shot")) == 3
    assert (debris.count("casing"), debris.count("shell")) == (1, 1)


def test_a_shot_lights_the_rock_beside_it_unless_flashes_are_off(arena, screen):
    def gain(flashes):
        game = arena(field(3, 1), more="act = 3")
        shown = screen(game, flashes=flashes, shake=False)
        game.do("wait 0.6")
        before = shown.pixels()[80:200, 60:240].mean()
        game.do("press fire")
        return shown.pixels()[80:200, 60:240].mean() - before

    assert gain(True) > 0.05
    assert abs(gain(False)) < 0.01


def test_a_shot_flashes_and_leaves_a_decal_and_sparks_on_rock_or_blood_on_an_enemy(arena, screen):
    game = arena(field(5, 4))
    effects = screen(game).presenter.scene.effects
    game.do("press fire")
    assert live_images(effects.decals) == {SpriteImage.HOLE}
    assert live_images(effects.particles) == {
        SpriteImage.FLASH,
        SpriteImage.BEAM,
        SpriteImage.SMOKE,
    }
    assert effects.decals.rows[0, :3] == pytest.approx(
        game.events("Shot")[0]["traces"][0]["end"], abs=0.02
    )
    game.do("wait 0.5; spawn basic 5 5 still; press fire")
    assert SpriteImage.CHIP in live_images(effects.particles)
