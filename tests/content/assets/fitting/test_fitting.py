"""An imported model is fitted to its thing, with no key but `model`."""

import os
import shutil
import zlib

import msgspec
import numpy as np
import pytest

from fps.content.assets import asset_files
from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting import refs
from fps.content.assets.fitting.clip_names import match_clips
from fps.content.assets.fitting.report import describe_models
from fps.content.assets.fitting.stride import suggest_stride
from fps.content.errors import InputError
from fps.content.loading import stacking
from fps.content.loading.toml import documents
from fps.content.paths import CONFIG, MODELS
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.props import Prop
from tests.arena import shipped
from tests.gltf_files import Gltf, crate, creature, write_model

FOX = '[fox]\nbase = "basic"\nmodel = "thing"\n'


def install(folder, file, name="thing.glb"):
    write_model(folder, file.glb(), name)
    asset_files.use(asset_files.of_folders([folder]))


def enemies(folder, text):
    (folder / "enemies.toml").write_text(text, encoding="utf-8")
    sources = [documents.read(place / "enemies.toml") for place in (CONFIG, folder)]
    return stacking.load_enemies(sources, [*shipped().tuning.items, *shipped().tuning.weapons])


def bounds(model):
    points = model_triangles(model).reshape(-1, 3)
    return pytest.approx([*points.min(axis=0), *points.max(axis=0)], abs=2e-3)


def prop(**fit):
    return refs.prop_model(Prop(model="thing", width=1, legs=[0], model_fit=ModelFit(**fit)))


@pytest.mark.parametrize(
    ("fit", "box"),
    [
        ({}, [-0.25, -0.5, 0, 0.25, 0.5, 0.75]),
        ({"size": 3}, [-1, -2, 0, 1, 2, 3]),
        ({"facing": 90, "offset": (0, 1, 2)}, [-0.5, 0.75, 2, 0.5, 1.25, 2.75]),
        ({"pitch": 90, "size": 4}, [-1, -1.5, 0, 1, 1.5, 4]),
        ({"as_modelled": True}, [-9, 7, 7, -7, 11, 10]),
    ],
)
def test_a_prop_stands_in_the_middle_of_its_square_unless_keys_say_otherwise(tmp_path, fit, box):
    install(tmp_path, crate(size=(2, 3, 4), at=(7, 7, 7)))
    assert bounds(prop(**fit)) == box


def test_an_enemy_is_as_tall_as_its_base_and_a_long_one_stays_within_its_reach(tmp_path):
    install(tmp_path, crate(size=(50, 100, 50)))
    assert bounds(refs.enemy_model(enemies(tmp_path, FOX)["fox"])) == [
        -0.475,
        -0.475,
        0,
        0.475,
        0.475,
        1.9,
    ]
    install(tmp_path, crate(size=(1, 1, 4)))
    assert enemies(tmp_path, FOX)["fox"].height == pytest.approx(2.47 / 4, abs=1e-3)
    assert enemies(tmp_path, FOX + "height = 1.5")["fox"].height == 1.5


def test_a_bulky_enemy_keeps_the_players_eye_outside_it_and_fits_through_a_gap(tmp_path):
    install(tmp_path, crate())
    found = enemies(tmp_path, FOX + '[giant]\nbase = "fox"\nscale = 1.5')
    assert found["fox"].radius + shipped().tuning.player.body.radius > 1.9 / 2
    assert found["giant"].radius < 1


def test_an_enemys_hitboxes_cover_its_model_and_little_else(tmp_path):
    install(tmp_path, creature())
    fox = enemies(tmp_path, FOX + "scale = 2")["fox"]
    triangles = model_triangles(refs.enemy_model(fox)) * 2
    shares = np.random.default_rng(1).dirichlet([1, 1, 1], 30)

    def is_inside(points):
        reach = [np.linalg.norm((points - s.at) / s.radii, axis=-1) for s in fox.body]
        return np.min(reach, axis=0) < 1.15

    assert is_inside(shares @ triangles).mean() > 0.85
    _, front, top = triangles.max(axis=(0, 1))
    assert not is_inside(np.array([(0, -0.7 * front, top), (0, front, 0.1 * top)])).any()


def test_the_simulation_takes_the_same_numbers_from_a_model_on_every_machine(tmp_path):
    file = creature("Walk")
    file.json["nodes"][1]["rotation"] = 0.1, 0.2, 0.05, 0.97
    install(tmp_path, file)
    fox = enemies(tmp_path, FOX + "model_fit = { facing = 33 }")["fox"]
    shapes = msgspec.json.encode([fox.height, fox.body, fox.weak_point])
    assert [zlib.crc32(shapes), zlib.crc32(model_triangles(prop(roll=7)))] == [
        4177003071,
        2797727767,
    ]


@pytest.mark.parametrize("build", [crate, creature])
def test_a_shot_from_the_front_can_hit_the_weak_point(arena, build):
    game = arena(enemies=FOX, models={"thing": build().glb()})
    game.do("set aim off; spawn fox 21 7 still")
    _, ahead, up = game.world.tuning.enemies["fox"].weak_point.at
    game.aim_at(21, 7 - ahead, up)
    assert game.do("press fire").events("Attack")[0]["weak_point"]


def test_a_node_marks_the_weak_point(tmp_path):
    file = crate()
    file.node(name="Weak_Point", translation=(0.5, 1, 0.5))
    install(tmp_path, file)
    assert enemies(tmp_path, FOX)["fox"].weak_point.at == (0, 0, 1.9)


def test_written_hitboxes_are_kept_but_not_inherited_for_another_model(tmp_path):
    write_model(tmp_path, creature().glb(), "other.glb")
    install(tmp_path, crate())
    own = "body = [{ at = [0, 0, 1], radii = [1, 1, 1] }]\nmodel_fit = { size = 1 }\n"
    kin = '[cub]\nbase = "fox"\n[wolf]\nbase = "fox"\nmodel = "other"'
    found = enemies(tmp_path, FOX + own + kin)
    assert [len(found[name].body) > 1 for name in ("fox", "cub", "wolf")] == [False, False, True]
    assert (found["cub"].height, found["wolf"].model_fit) == (1, None)


def test_an_enemy_with_no_base_needs_no_hitboxes_or_stride(tmp_path):
    install(tmp_path, crate())
    keys = "health = 9\ndamage = 1\nspeed = 1\nradius = 1\nheight = 2\nreach = 1\nwindup = 1\n"
    keys += 'attack_interval = 1\nmoney = [0, 0]\nsound = "basic"\nmodel = "thing"'
    block = enemies(tmp_path, f"[block]\n{keys}")["block"]
    assert (block.stride, block.weak_point.at[1]) == (1.6, 1)


def test_a_folders_model_replaces_a_shipped_one_with_its_twins_and_hitboxes(tmp_path):
    tuning = shipped().tuning
    low, high = np.sort(model_triangles("monument").reshape(-1, 3)[:, 2])[[0, -1]]
    for name in ("basic", "pistol", "monument"):
        install(tmp_path, crate(size=(1, 9, 1)), f"{name}.glb")
    basic = enemies(tmp_path, "")["basic"]
    assert max(shape.radii[0] for shape in basic.body) < 0.15
    twins = refs.far_model(refs.enemy_model(basic)), refs.item_model(tuning, "pistol")
    assert [twin.file.path.name for twin in twins] == ["basic.glb", "pistol.glb"]
    heights = model_triangles("monument")[..., 2]
    assert (heights.min(), heights.max()) == pytest.approx((low, high), abs=1e-3)


def test_a_copy_of_a_shipped_model_is_used_as_the_original_is(tmp_path):
    install(tmp_path, crate())
    shutil.copy(MODELS / "smg.glb", tmp_path / "models" / "mine.glb")
    asset_files.use(asset_files.of_folders([tmp_path]))
    smg = shipped().tuning.weapons["smg"]
    assert refs.held_model(msgspec.structs.replace(smg, model="mine")) == refs.held_model(smg)


def test_a_gun_that_was_modelled_from_the_side_points_its_thin_end_ahead(tmp_path):
    file = crate(size=(10, 1, 1))
    file.node(mesh=file.box((8, -3, 0), (10, 0, 1)))
    install(tmp_path, file)
    gun = msgspec.structs.replace(shipped().tuning.weapons["smg"], model="thing")
    _, ahead, up = model_triangles(refs.held_model(gun)).reshape(-1, 3).T
    assert np.ptp(ahead) > 0.5
    assert ahead[up.argmin()] < ahead.min() + 0.2


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Survey", "Run", "Walk"], {"idle": "Survey", "walk": "Walk"}),
        (["Rig|Walk_Back", "Rig|Walking", "Rig|DIE"], {"walk": "Rig|Walking", "death": "Rig|DIE"}),
        (["HitReact", "BiteAction"], {"flinch": "HitReact", "attack": "BiteAction"}),
        (["ArmatureAction"], {"walk": "ArmatureAction"}),
    ],
)
def test_clips_are_matched_by_their_usual_names(tmp_path, names, expected):
    file = write_model(tmp_path, creature(*names).glb())
    assert match_clips(refs.ModelRef(file, "enemy")) == expected


def test_a_key_maps_a_clip_or_turns_it_off_and_a_wrong_name_is_corrected(tmp_path):
    install(tmp_path, creature("Idle", "Walk", "Armature|Trot"))
    fox = enemies(tmp_path, FOX + 'model_fit.clips = { walk = "trot", idle = "" }')["fox"]
    assert match_clips(refs.enemy_model(fox)) == {"walk": "Armature|Trot"}
    with pytest.raises(InputError, match=r"line 4.*thing.glb has no clip 'Wlak'.*mean Walk"):
        enemies(tmp_path, FOX + 'model_fit.clips = { walk = "Wlak" }')
    with pytest.raises(InputError, match=r"no such clip.*mean death"):
        enemies(tmp_path, FOX + 'model_fit.clips = { deaht = "Walk" }')


def test_the_report_says_what_a_model_has_and_how_it_is_used(tmp_path):
    install(tmp_path, creature("Walk", "Dance"))
    tuning = msgspec.structs.replace(shipped().tuning, enemies=enemies(tmp_path, FOX))
    file, use, stride = describe_models(tuning)
    assert stride.startswith(f"  The enemy fox has stride = {tuning.enemies['fox'].stride:.2f}")
    assert file.endswith(f"{os.sep}thing.glb: 24 triangles, 2 textures, clips Walk, Dance.")
    assert "fox is 0.82 m wide" in use
    assert "walk = Walk; the game makes up idle, attack, flinch, death" in use


def test_shots_meet_a_simpler_form_of_a_very_fine_prop(tmp_path):
    file, side = Gltf(), 70
    x, y = np.mgrid[:side, :side].reshape(2, -1)
    cells = np.flatnonzero((x < side - 1) & (y < side - 1))[:, None]
    faces = cells + np.array([0, side, 1, 1, side, side + 1])
    file.node(mesh=file.mesh(np.column_stack([x, y, 0 * x]), faces.ravel()))
    install(tmp_path, file)
    triangles = model_triangles(prop())
    assert 1000 < len(triangles) <= 6000
    assert np.ptp(triangles, axis=(0, 1)) == pytest.approx([1, 0, 1], abs=0.03)


def test_a_reload_gives_a_prop_the_shape_of_a_new_model(arena):
    props = '[block]\nmodel = "{}"\nwidth = 2\nlegs = [0]'
    game = arena(props=props.format("crate"), more='props = [{ kind = "block", at = [21, 5] }]')
    (game.folder / "props.toml").write_text(props.format("thing"), encoding="utf-8")
    blocks_sight = []
    for height in (2.0, 0.125):
        write_model(game.folder, crate(size=(1, height, 1)).glb())
        space = game.do("reload").world.space
        blocks_sight.append(not space.is_clear((21, 1, 3), (21, 9, 3)))
    assert blocks_sight == [True, False]


def test_a_game_can_be_rewound_to_before_its_model_was_renamed(arena):
    props = '[block]\nmodel = "{}"\nwidth = 2\nlegs = [0]'
    level, models = 'props = [{ kind = "block", at = [21, 5] }]', {"thing": crate().glb()}
    game = arena(props=props.format("thing"), more=level, models=models).do("wait 0.2")
    (game.folder / "models" / "thing.glb").rename(game.folder / "models" / "new.glb")
    (game.folder / "props.toml").write_text(props.format("new"), encoding="utf-8")
    assert game.do("reload; rewind 0.1").world.tuning.props["block"].model == "new"


@pytest.mark.parametrize(("path", "stride"), [((0, 0.3, 0), 0.6), ((0, 0.4, 0.8), 0.8)])
def test_a_stride_is_twice_the_sweep_of_the_feet_or_else_the_travel(tmp_path, path, stride):
    file = Gltf()
    foot = file.node(mesh=file.box((0, 0, 0), (1, 1, 1)))
    file.clip("Walk", foot, "translation", [0, 0.5, 1], [(0, 0, ahead) for ahead in path])
    install(tmp_path, file)
    fox = enemies(tmp_path, FOX + "model_fit = { size = 1 }")["fox"]
    assert suggest_stride(refs.enemy_model(fox)) == pytest.approx(stride, abs=0.01)
