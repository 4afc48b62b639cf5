"""Imported models on their way to the screen."""

import numpy as np
import pytest

from fps.content.assets import affine
from fps.content.assets.fitting.refs import ModelRef
from fps.view.render import gpu
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model
from tests.gltf_files import SQUARE, Gltf, crate, creature, picture, write_model
from tests.view.stage import EnemyStage
from tests.view.weapon_stage import WeaponStage

FOX = '[fox]\nbase = "basic"\nmodel = "thing"\n'


def built(folder, file, role, **keys):
    return load_model(ModelRef(write_model(folder, file.glb()), role, (9, 9, 1), **keys))


def posed(model, name, share):
    columns, _ = gpu.unpack_geom(model.mesh)
    clip = model.clips[name]
    matrices = model.poses[clip.first + round(share * (clip.frames - 1))]
    return affine.apply(matrices[columns["bones"][:, 0].astype(int)], columns["vertex"])


def test_a_crowd_of_an_enemy_with_several_meshes_and_textures_is_one_draw(arena):
    game = arena(enemies=FOX, models={"thing": creature("Walk").glb()})
    stage = EnemyStage(game.do("spawn fox 21 7 4 still"))
    (shown,) = [
        node for node in stage.root.find_all_matches("**/+GeomNode") if not node.is_hidden()
    ]
    assert (shown.node().get_num_geoms(), shown.get_instance_count()) == (1, 4)
    assert shown.node().get_geom(0).get_num_primitives() == 1


@pytest.mark.parametrize(
    ("role", "clips"),
    [
        ("enemy", "idle walk windup attack flinch death"),
        ("boss", "arrive signal power stunned"),
        ("held", "run shot reload draw melee jump"),
    ],
)
def test_a_model_with_no_clips_moves_in_each_that_the_game_plays(tmp_path, role, clips):
    model = built(tmp_path, crate(), role, size=0.5)
    for clip in clips.split():
        assert np.abs(posed(model, clip, 0.25) - posed(model, "idle", 0)).max() > 0.004, clip


def test_an_enemy_with_no_death_clip_ends_lying_on_the_floor(tmp_path):
    heights = posed(built(tmp_path, crate(size=(1, 4, 1)), "enemy"), "death", 1)[:, 2]
    assert (heights.min(), heights.max()) == pytest.approx((0, 0.25), abs=0.01)


def test_an_attack_clip_starts_as_the_wind_up(tmp_path):
    model = built(tmp_path, creature("Attack"), "enemy")
    assert posed(model, "windup", 1) == pytest.approx(posed(model, "attack", 0))
    assert posed(model, "attack", 1)[:, 2].max() == pytest.approx(70 / 60)


def test_a_walk_that_travels_is_played_on_the_spot(tmp_path):
    file = crate().clip("Walk", 0, "translation", [0, 1], [(0, 0, 0), (0, 0, 5)])
    model = built(tmp_path, file, "enemy")
    assert posed(model, "walk", 0.8) == pytest.approx(posed(model, "walk", 0), abs=1e-5)


def test_a_weak_point_inside_the_model_glows_on_its_surface(tmp_path):
    model = built(tmp_path, crate(), "enemy", weak_point=((0, 0.2, 0.5), 0.1))
    glows = gpu.unpack_geom(model.mesh)[0]["emission"].any(axis=1)
    assert posed(model, "idle", 0)[glows, 1].max() > 0.55


def test_an_imported_weapon_has_a_muzzle_at_its_front_that_kicks(arena):
    weapons = '[pistol]\nmodel = "thing"'
    game = arena(weapons=weapons, models={"thing": crate(size=(1, 1, 9)).glb()})
    stage = WeaponStage(game)
    game.do("wait 0.1")
    at_rest = stage.viewmodel._muzzle.y
    game.do("press fire; wait 0.03")
    assert at_rest == pytest.approx(0.92, abs=0.03)
    assert stage.viewmodel._muzzle.y < at_rest - 0.02


def test_a_distant_textured_model_has_fewer_triangles_and_keeps_its_texture_in_place(tmp_path):
    file, side = Gltf(), 40
    x, y = np.mgrid[:side, :side].reshape(2, -1) / (side - 1)
    faces = np.flatnonzero((x < 1) & (y < 1))[:, None] + np.array([0, side, 1, 1, side, side + 1])
    material = file.material(file.texture(picture([[0]])))
    attributes = {"TEXCOORD_0": np.column_stack([x, 1 - y])}
    file.node(
        mesh=file.mesh(np.column_stack([x, y, 0 * x]), faces.ravel(), attributes, material=material)
    )
    columns, faces = gpu.unpack_geom(simplify_model(built(tmp_path, file, "prop"), 0.3).mesh)
    assert len(faces) < 300
    assert columns["texcoords"][:, 1] == pytest.approx(columns["vertex"][:, 2], abs=0.07)


def signboard(colour):
    """Its texture is a colour over a hole, mirrored to cover it twice: a band across its middle."""
    file = Gltf()
    pixels = [[(*colour, 0)], [(*colour, 255)]]
    texture = file.texture(picture(pixels), {"wrapT": 33648, "magFilter": 9728})
    material = file.material(texture, alphaMode="MASK", doubleSided=True)
    attributes = {"TEXCOORD_0": [(0, 0), (1, 0), (0, 2), (1, 2)]}
    file.node(mesh=file.mesh(SQUARE, attributes=attributes, mode=5, material=material))
    file.node(
        mesh=file.mesh(material=file.material(file.texture(picture([[0]])))), scale=[0.01] * 3
    )
    return file.glb()


def test_a_textured_prop_is_drawn_and_is_reloaded_live(arena, screen):
    game = arena(
        props='[sign]\nmodel = "thing"\nwidth = 2\nlegs = [0]',
        more='props = [{ kind = "sign", at = [21, 5] }]',
        models={"thing": signboard((0, 0, 255))},
    )
    window = screen(game.do("set aim off"), quality="low")

    def height_over_width(channel):
        pixels = window.pixels()
        others = np.delete(pixels, channel, axis=-1).max(axis=-1)
        is_coloured = pixels[..., channel] > 2 * others + 0.2
        rows, columns = ((is_coloured.sum(axis) > 25).sum() for axis in (1, 0))
        return rows / max(columns, 1)

    assert height_over_width(2) == pytest.approx(0.5, abs=0.08)
    write_model(game.folder, signboard((0, 255, 0)))
    game.do("reload")
    assert (height_over_width(1), height_over_width(2)) == pytest.approx((0.5, 0), abs=0.08)
