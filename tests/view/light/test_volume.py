import numpy as np
import pytest
from scipy import ndimage

from fps.core.geometry import direction
from fps.view.light import shafts, texels
from fps.view.light.scenery import needs_light_volume
from fps.view.light.volume import LightVolume
from tests.arena import shipped

ACT = shipped().acts["1"]  # its sun is in the east
ROOMS = """\
.............
.###########.
.#...#.....#.
.#...#.....#.
.#.@.#.......
.#...#.....#.
.#...#.....#.
.###########.
............."""
ROOF = "[[slab]]\narea = [2, 2, 24, 16]\nbottom = 4\ntop = 4.5\n"
ATTIC = "[[slab]]\narea = [2, 2, 24, 16]\nbottom = 8\ntop = 8.5\n"
DOOR = '[[door]]\nname = "gate"\narea = [22, 8, 24, 10]\n'
RED_LAMP = '[[light]]\nat = [7, 9, 3.8]\ncolour = "#ff0000"\nradius = 20\nbrightness = 3\n'
WEST_ROOM, EAST_ROOM, OUTSIDE = (7, 9, 1), (17, 9, 1), (25, 1, 3)


def bake(game, volume=None):
    volume = volume or LightVolume()
    volume.inputs = volume.set_level(game.world, ACT)
    return volume


def image(volume, name="light_volume"):
    texture = volume.inputs[name]
    data = np.frombuffer(texture.get_ram_image_as("RGBA"), np.uint8)
    return data.reshape(texture.z_size, texture.y_size, texture.x_size, 4)


def look_up(volume, pos, name="light_volume"):
    """Filter a texture as the GPU does."""
    pixels = image(volume, name)
    share = np.subtract(pos, volume.inputs["volume_corner"].xyz) * volume.inputs["volume_scale"]
    place = (share[::-1] * pixels.shape[:3] - 0.5)[:, None]
    channels = np.moveaxis(pixels / 255, 3, 0)
    return np.array([ndimage.map_coordinates(one, place, order=1)[0] for one in channels])


def placed(volume, pos):
    return look_up(volume, pos)[:3] ** 3 * texels.BRIGHTEST


def sky(volume, pos):
    return look_up(volume, pos)[3] ** 3


def test_sky_light_is_whole_outside_fades_from_a_doorway_and_never_enters_a_sealed_room(arena):
    volume = bake(arena(ROOMS, more=ROOF))
    inward = [sky(volume, (x, 9, 2)) for x in (23, 21, 17, 13)]
    assert inward == sorted(inward, reverse=True)
    assert inward[0] > 2 * inward[-1] > 0
    assert sky(volume, (7, 9, 5)) == 1
    for pos in [WEST_ROOM, (4, 4, 0), (10, 14, 4), (7, 9, 4)]:
        assert sky(volume, pos) < 0.001


def test_a_room_with_no_lamp_and_no_window_is_light_enough_to_fight_in(arena):
    assert placed(bake(arena(ROOMS, more=ROOF)), WEST_ROOM).min() > 0.15


def test_a_corner_is_darker_than_the_middle_of_a_floor_or_a_wall(arena):
    volume = bake(arena(ROOMS, more=ROOF))
    floor, wall = placed(volume, (7, 9, 0.5)).sum(), placed(volume, (4.5, 9, 2)).sum()
    assert floor == pytest.approx(wall, rel=0.1)
    assert placed(volume, (4, 9, 0.5)).sum() < 0.7 * floor


def test_a_lamp_lights_its_own_room_in_its_colour_and_nothing_behind_a_wall_or_a_thin_slab(arena):
    dark, lit = (bake(arena(ROOMS, more=ROOF + ATTIC + lamp)) for lamp in ("", RED_LAMP))
    red, green, blue = placed(lit, WEST_ROOM) - placed(dark, WEST_ROOM)
    assert red > 2
    assert green == blue == 0
    for pos in [(12, 9, 2), (12.5, 9, 3.9), (7, 9, 4.6), (7, 9, 5), (2, 9, 2), (7, 2, 3.9)]:
        assert placed(lit, pos) == pytest.approx(placed(dark, pos), abs=0.04), pos


def test_light_is_known_to_come_from_the_lamps_side(arena):
    volume = bake(arena(ROOMS, more=ROOF + RED_LAMP))
    east, north, up = look_up(volume, (7, 13, 1), "light_flow")[:3] - 0.5
    assert north < -0.1
    assert up > 0.05
    assert abs(east) < 0.02


@pytest.mark.parametrize(
    "fire",
    [
        '[[props]]\nkind = "brazier"\nat = [7, 11]',
        "[[pool]]\narea = [4, 10, 10, 14]\nlow = 0\nhigh = 0.4\nstarts_high = true",
        "~",
    ],
)
def test_flames_and_lava_warm_only_their_own_room(arena, fire):
    rooms = ROOMS.replace(".#...#", ".#~~~#", 2) if fire == "~" else ROOMS
    cold, hot = bake(arena(ROOMS, more=ROOF)), bake(arena(rooms, more=ROOF + fire.strip("~")))
    red, _, blue = placed(hot, WEST_ROOM) - placed(cold, WEST_ROOM)
    assert red > max(0.3, 3 * blue)
    assert placed(hot, (12.5, 11, 1)) == pytest.approx(placed(cold, (12.5, 11, 1)))


def test_only_a_roofed_place_is_marked_as_out_of_the_weather(arena):
    volume = bake(arena(ROOMS, more=ROOF))
    places = [WEST_ROOM, (21, 9, 3.9), OUTSIDE, (7, 9, 5.5)]
    assert [round(look_up(volume, pos, "light_flow")[3], 3) for pos in places] == [1, 1, 0, 0]


def test_a_fired_lamp_and_an_opened_door_are_baked_over_frames_and_undone_by_a_load(arena):
    game = arena(ROOMS, more=ROOF + DOOR + RED_LAMP + 'name = "gate"\nwaits = true')
    volume = bake(game)
    before = image(volume).copy()
    assert sky(volume, EAST_ROOM) == 0
    assert placed(volume, WEST_ROOM)[0] < 0.3
    game.do("save; trigger gate; wait 3")
    for _ in range(200):
        volume.update(game.world, 1 / 60)
    assert sky(volume, EAST_ROOM) > 0.1
    assert placed(volume, WEST_ROOM)[0] > 2
    assert np.array_equal(image(volume), image(bake(game)))
    volume.catch_up(game.do("load").world)
    assert np.array_equal(image(volume), before)


def test_after_an_edit_the_light_is_what_a_fresh_bake_gives(arena):
    volume = bake(arena(ROOMS, more=ROOF + RED_LAMP))
    for rooms, lamp in [
        (ROOMS.replace("@.#", "@.."), RED_LAMP),
        (ROOMS, RED_LAMP.replace("ff0000", "0000ff")),
        (ROOMS, RED_LAMP.replace("[7,", "[19,")),
        (ROOMS, ""),
    ]:
        game = arena(rooms, more=ROOF + lamp)
        for name in ("light_volume", "light_flow"):
            assert np.array_equal(image(bake(game, volume), name), image(bake(game), name))


def test_a_level_with_no_roof_mover_or_lamp_has_no_volume(arena):
    assert not needs_light_volume(arena(ROOMS).world)
    assert needs_light_volume(arena(ROOMS, more=RED_LAMP).world)


@pytest.mark.parametrize(("yaw", "has_shafts"), [(270, True), (90, False)])
def test_shafts_start_at_an_opening_that_faces_the_sun_and_end_on_the_floor(arena, yaw, has_shafts):
    volume, sun = bake(arena(ROOMS, more=ROOF)), direction(yaw, 25)
    fixed = volume.scenery
    rays = shafts.find_rays(fixed.grid, fixed.is_open, volume.sky_shares, sun, density=2)
    assert (len(rays.starts) > 2) == has_shafts
    for start, length in zip(rays.starts, rays.lengths, strict=True):
        assert start[0] == 24
        assert 8 < start[1] < 10
        assert start[2] - sun[2] * length == pytest.approx(0, abs=0.2)


@pytest.mark.parametrize("seconds_open", [0, 0.5])
def test_a_load_shows_the_light_of_its_save_with_no_bake(arena, monkeypatch, seconds_open):
    game = arena(ROOMS, more=ROOF + DOOR)
    volume = bake(game)
    shut = image(volume).copy()
    if seconds_open:  # the save is made before the light has followed the door
        game.do(f"trigger gate; wait {seconds_open}")
    game.do("save")
    volume.keep(game.world)
    game.do("trigger gate; wait 5")
    volume.update(game.world, elapsed=1000)
    assert not np.array_equal(image(volume), shut)
    with monkeypatch.context() as patch:
        patch.setattr(volume, "_bake", None)
        volume.catch_up(game.do("load").world)
    assert np.array_equal(image(volume), shut)
    volume.update(game.world, elapsed=1000)
    assert np.array_equal(image(volume), image(bake(game)))
