import numpy as np
import pytest
from panda3d.core import NodePath

from fps.view.camera import PlayerCamera
from fps.view.render.culling.occlusion import make_culler
from fps.view.render.mover_shadows import mover_tops
from fps.view.view_culler import ViewCuller
from tests.view.generated_levels import open_points, random_building

TWO_ROOMS = """\
#######
#.....#
#.....#
###.###
#.....#
#..@..#
#######"""
ROOF = "[[slab]]\narea = [0, 0, 14, 14]\nbottom = 4\ntop = 4.5\n"
DOOR = '[[door]]\nname = "gate"\narea = [6, 6, 8, 8]\n'


def sees(culler, points, radius=0.0, height=0.0):
    x, y, z = np.atleast_2d(points).T
    return culler.may_be_visible(x + 1j * y, radius, z + height, z)


def check_against_rays(world, rng, eyes, targets):
    """Return the share of what rays cannot reach that is culled. Nothing else may be."""
    culler, space = make_culler(world.terrain), world.space
    hidden = culled = 0
    for eye in open_points(world, rng, eyes):
        # The rays are cast from as far off as they ever are.
        aside = 0.249 * np.exp(2j * np.pi * rng.random())
        offset = aside.real, aside.imag, rng.choice([-0.119, 0.119])
        culler.update((0, 0, -9))
        culler.update(tuple(eye + offset), mover_tops(world))
        assert not culler.update(tuple(eye), mover_tops(world))
        points = open_points(world, rng, targets)
        # Each point is somewhere on the rim of a cylinder of its own.
        radius, height = rng.choice([0.0, 0.5, 3.0], (2, targets))
        turn = radius * np.exp(2j * np.pi * rng.random(targets))
        feet = points - np.column_stack([turn.real, turn.imag, height * rng.integers(0, 2)])
        is_clear = np.array([space.is_clear(tuple(eye), tuple(point)) for point in points])
        assert sees(culler, feet, radius, height)[is_clear].all(), eye
        hidden += (~is_clear).sum()
        culled += (~sees(culler, points)).sum()
        if not culler.may_see_beyond():
            for way in rng.normal(size=(100, 3)):
                assert not space.is_clear(tuple(eye), tuple(eye + way * 500))
    return culled / hidden


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_a_ray_can_reach_is_culled_and_most_of_the_rest_is(arena, seed):
    game, rng = random_building(arena, seed), np.random.default_rng(seed)
    assert check_against_rays(game.world, rng, eyes=15, targets=250) > 0.6
    assert check_against_rays(game.do("trigger doors; wait 0.5").world, rng, 15, 250) > 0.6


def test_the_same_holds_in_the_temple(arena):
    world = arena().do("level temple").world
    assert check_against_rays(world, np.random.default_rng(0), eyes=30, targets=400) > 0.7


def test_a_shut_door_hides_the_next_room_until_it_begins_to_open(arena):
    game = arena(TWO_ROOMS, more=ROOF + DOOR)
    culler = make_culler(game.world.terrain)
    culler.update(game.world.eye, mover_tops(game.world))
    assert not sees(culler, (7, 11, 0), 0.5, 2)
    assert culler.update(game.world.eye, mover_tops(game.do("trigger gate; wait 0.1").world))
    assert sees(culler, (7, 11, 0), 0.5, 2)


def test_a_sealed_room_hides_the_sky_and_what_flies_over_its_roof(arena):
    world = arena(TWO_ROOMS, more=ROOF).world
    culler = make_culler(world.terrain)
    culler.update(world.eye)
    assert not culler.may_see_beyond()
    assert not sees(culler, (7, 11, 6), 0.5, 2)
    culler.update((7, 3, 6.2))
    assert culler.may_see_beyond()
    assert sees(culler, (7, 11, 6), 0.5, 2)
    assert not sees(culler, (7, 11, 0), 0.5, 2)


def test_from_inside_a_wall_everything_is_drawn(arena):
    culler = make_culler(arena(TWO_ROOMS, more=ROOF).world.terrain)
    culler.update((3, 7, 2))
    assert culler.may_see_beyond()
    assert sees(culler, [(3, 3, 0), (3, 11, 0)]).all()


def test_the_sky_is_drawn_whenever_a_pixel_could_show_it_and_not_while_facing_a_wall(arena):
    world, rng = (
        random_building(arena, 0).do("trigger doors; wait 3").world,
        np.random.default_rng(0),
    )
    camera, hidden = PlayerCamera(NodePath("scene")), 0
    camera.lens.set_fov(98, 66)
    culler = ViewCuller(camera)
    culler.occlusion = make_culler(world.terrain)
    for eye in map(tuple, open_points(world, rng, 150)):
        camera.node.set_pos_hpr(eye, tuple(rng.uniform((0, -80, -30), (360, 80, 30))))
        culler.occlusion.update(eye, mover_tops(world))
        if not culler.may_see_beyond():
            hidden += 1
            for right, up in rng.uniform(-1, 1, (150, 2)) * np.tan(np.radians([49, 33])):
                way = camera.node.get_quat().xform((right, 1, up))
                assert not world.space.is_clear(eye, tuple(np.add(eye, way * 300)))
    assert hidden > 10


def test_a_thin_floor_hides_all_that_is_under_it_however_far_off(arena):
    roof = "[[slab]]\narea = [0, 0, 42, 42]\nbottom = 4\ntop = 4.1\n"
    culler = make_culler(arena(more=roof).world.terrain)
    culler.update((5, 21, 5.7))
    assert not sees(culler, (37, 21, 0), 1.5, 4)
    assert sees(culler, (37, 21, 0), 1.5, 4.2)
