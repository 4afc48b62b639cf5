import math
from itertools import pairwise

import numpy as np
import pytest
from panda3d.core import NodePath

from fps.view.camera import PlayerCamera
from fps.view.cinematic_camera import pose_in_shot
from tests.arena import shipped
from tests.view.generated_levels import random_building

CLOSET = "#####\n#.M.#\n#1@r#\n#####"
LOW_ROOF = 'spawners.1.enemy = "basic"\n[[slab]]\narea = [0, 0, 10, 8]\nbottom = 2.5\ntop = 30'


def story_shots():
    story = shipped().story
    return [story.card, *story.title, *story.intro, *story.ending]


def assert_in_the_open(world, eye):
    """The layout says where the solids are, and short rays say that no surface is near."""
    layout, space = world.terrain.layout, world.space
    if space.contains(complex(*eye[:2])):
        span = layout.span_at(eye)
        assert layout.floor[span] < eye[2] < layout.ceiling[span], eye
        assert layout.glyph[span] != "#" or space.ceiling_above(*eye) == math.inf, eye
    for step in np.eye(3) * 0.1:
        assert space.is_clear(tuple(eye - step), tuple(eye + step)), eye


def check_story(world):
    for shot in story_shots():
        eyes = [pose_in_shot(world, shot, moment).eye for moment in np.linspace(0, 1, 41)]
        for eye in eyes:
            assert_in_the_open(world, eye)
        assert max(map(math.dist, eyes, eyes[1:])) < 1.5, "the camera jumps"
        assert all(world.space.is_clear(*move) for move in pairwise(eyes))


@pytest.mark.parametrize("seed", range(3))
def test_story_cameras_stay_in_the_open_when_their_subjects_are_indoors(arena, seed):
    check_story(random_building(arena, seed, "@M1r").world)


def test_story_cameras_stay_in_the_open_in_a_closet(arena):
    check_story(arena(CLOSET, more=LOW_ROOF).world)


@pytest.mark.parametrize("level", ["temple", "crust"])
def test_story_cameras_stay_in_the_open_in_shipped_levels(arena, level):
    check_story(arena().do(f"level {level}").world)


def test_a_camera_stays_in_the_room_of_its_subject(arena):
    world = random_building(arena, 0).world
    pose = pose_in_shot(world, shipped().story.card, 0.5)
    assert world.space.is_clear(pose.eye, pose.subject)
    assert pose.subject[2] < world.space.roof_over(world.player.at, world.player.z)


def test_a_shot_that_has_room_is_left_as_it_was_written(arena):
    world, shot = arena().do("level shore").world, shipped().story.title[0]
    eye, monument = pose_in_shot(world, shot, 0).eye, world.terrain.monument
    assert math.dist(eye[:2], monument[:2]) == pytest.approx(shot.distance[0])
    assert eye[2] - monument[2] == pytest.approx(shot.height[0])


@pytest.mark.parametrize("seed", [None, 0, 1])
def test_the_views_after_a_win_and_a_death_stay_in_the_open(arena, seed):
    game = arena(CLOSET, more=LOW_ROOF) if seed is None else random_building(arena, seed, "M@")
    world, camera = game.world, PlayerCamera(NodePath("scene"))
    for seconds in np.linspace(0, 2, 9):
        for is_won in (True, False):
            camera.reset(world)
            camera.update(world, (0, 0), 1.0, 0.0, 0.0, shipped().settings)
            if is_won:
                camera.apply_victory_view(world, world.terrain.monument, seconds)
            else:
                camera.apply_death_fall(world, seconds)
            assert_in_the_open(world, camera.eye)


def test_the_intro_looks_at_the_first_walker_and_at_the_relic_in_the_cave(arena):
    world = arena().do("level shore").world
    subjects = {shot.on: pose_in_shot(world, shot, 0).subject for shot in shipped().story.intro}
    assert subjects["enemy"][:2] == world.enemies.pos(0)[:2]
    assert subjects["relic"][:2] in [
        item.pos[:2] for item in world.state.pickups if item.kind == "relic"
    ]
    assert world.space.ceiling_above(*subjects["relic"]) < math.inf


@pytest.mark.parametrize("floor", [".......\n" * 7 + "...@...", ".\n.\n@"])
def test_the_shots_that_a_mod_borrows_stay_over_a_small_map(arena, floor):
    world, story = arena(floor).world, shipped().story
    for shot in (story.spare_card, *story.spare_intro, *story.spare):
        for moment in (0, 0.5, 1):
            eye = pose_in_shot(world, shot, moment).eye
            assert world.space.contains(complex(*eye[:2]))
            assert_in_the_open(world, eye)
