import pytest

from fps.view.render.textures.sprite_atlas import SpriteImage
from tests.view.live_sprites import live_images


@pytest.mark.parametrize(
    ("floor", "lines", "image"),
    [
        ("~\n@", "teleport 1 3; wait 0.1", SpriteImage.FLAME),
        (None, "give speed_boost; hold forward; wait 0.3", SpriteImage.LINE),
        ("~\n@", "give totem; set health 5; teleport 1 3; wait 0.1", SpriteImage.BEAM),
    ],
)
def test_burning_speed_and_resurrection_each_emit_their_own_particles(
    arena, screen, floor, lines, image
):
    game = arena(floor)
    particles = screen(game).presenter.scene.effects.particles
    game.do(lines)
    assert image in live_images(particles)
