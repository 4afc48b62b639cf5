"""Machinery is drawn from the state. These tests pose it as a frame would, with no window."""

import numpy as np
import pytest
from panda3d.core import NodePath

from fps.content.assets.catalogue import model_names
from fps.content.levels.key_emblems import SHAPES
from fps.core.units import TICK
from fps.sim.entities.machinery import signals
from fps.view.camera import PlayerCamera
from fps.view.machinery.mover_motion import MoverMove
from fps.view.machinery.renderer import MachineryRenderer
from fps.view.machinery.riders import carry_marks
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu, instancing
from fps.view.render.sprites import LIFE, STEP, SpriteKind, SpritePool, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from tests.arena import field, shipped

EVERYTHING = """
slab = [{ area = [2, 10, 8, 16], bottom = 3.0, top = 3.3 }]
door = [{ name = "go", area = [4, 12, 6, 14], z = 3.3, key = "sun" }]
lift = [{ name = "go", area = [10, 12, 12, 14], low = 0, high = 4, automatic = false }]
collapse = [{ name = "go", area = [14, 16, 20, 18], bottom = 0, top = 5, warning = 0.2 }]
pool = [{ name = "go", area = [14, 8, 18, 12], low = 0, high = 0.4, liquid = "water" }]
key = [{ name = "sun", at = [11, 13] }]
switch = [{ name = "go", at = [9, 9] }]
pad = [{ name = "go", at = [7, 7], to = [3, 3], waits = true }]
checkpoint = [{ name = "go", at = [13, 7], waits = true }]
light = [{ name = "go", at = [9, 11] }]
"""


class Stage:
    def __init__(self, game):
        self.game, root, library = game, NodePath("stage"), game.session.library
        self.camera = PlayerCamera(root)
        surfaces = Surfaces(root, library.quality.low)
        surfaces.set_level(game.world.terrain.layout.palette)
        self.renderer = MachineryRenderer(root, surfaces, game.world)
        self.camera.reset(game.world)
        self.draw()

    def draw(self):
        world, visible = self.game.world, np.ones(len(self.renderer.devices), bool)
        self.renderer.motion.catch_up(world)
        self.renderer.draw(world, self.camera.pos, visible, TICK)
        return self.show_frame(alpha=1.0)

    def show_frame(self, alpha):
        self.renderer.slide(lag=1 - alpha)
        return self

    def wait(self, ticks):
        for _ in range(ticks):
            self.game.console.wait(1)
            self.renderer.motion.after_tick(self.game.world)
            self.camera.after_tick(self.game.world)
            self.draw()
        return self

    def device(self, table):
        return next(each for each in self.renderer.devices if each.entity.table == table)

    def vertices(self, table):
        node = self.device(table).node
        return gpu.unpack_geom(node.node().get_geom(0))[0]["vertex"] + np.array(node.get_pos())

    def picture(self):
        parts = self.renderer._rows[:, : instancing.X_STEP], self.renderer._sprites[:, : STEP.start]
        flights = self.device("collapse").node.get_children()
        clocks = [node.get_shader_input("rubble_clock") for node in flights]
        return [
            *(part.tolist() for part in (*parts, self.vertices("door"))),
            [list(clock.get_vector()) for clock in clocks] or self.vertices("collapse").tolist(),
        ]


@pytest.fixture
def stage(arena):
    return lambda more=EVERYTHING, floor=None: Stage(arena(floor or field(11, 11), more=more))


def test_a_game_loaded_in_mid_motion_looks_as_it_did_and_an_earlier_one_undoes_it(stage):
    shown = stage().wait(1)
    at_rest = shown.picture()
    shown.game.do("save first; trigger go")
    moving = shown.wait(30).picture()
    shown.game.do("save second")
    assert all(now != before for now, before in zip(moving, at_rest, strict=True))
    for slot, picture in (("first", at_rest), ("second", moving)):
        shown.renderer.reset(shown.game.do(f"load {slot}").world)
        assert shown.draw().picture() == picture


def test_only_the_spinning_key_is_posed_once_everything_has_come_to_rest(stage):
    shown = stage()
    shown.game.do("trigger go")
    shown.wait(200)
    restless = np.array(shown.renderer.devices)[shown.renderer._stale]
    assert [device.entity.table for device in restless] == ["key"]
    assert shown.device("key").rows[0, instancing.Z] > 4  # it rode the lift
    assert shown.vertices("collapse")[:, 2].max() < 0.7  # the rubble is low enough to walk over


def test_what_can_be_used_glows_and_the_rest_is_dark(stage):
    shown, tables = stage(), ("switch", "pad", "checkpoint", "light")

    def glowing():
        return {table for table in tables if shown.device(table).sprites[:, LIFE].any()}

    assert glowing() == {"switch", "light"}
    shown.game.do("trigger go")
    shown.wait(2)
    assert glowing() == {"pad", "checkpoint"}


def test_a_door_upstairs_never_hangs_into_the_room_below(stage):
    shown = stage()
    shown.game.do("trigger go")
    for _ in range(7):
        heights = shown.wait(10).vertices("door")[:, 2]
        assert heights.min() == pytest.approx(3.3, abs=1e-4)
    assert heights.max() < 3.35


def test_a_locked_door_shows_its_keys_emblem_on_each_open_side(stage):
    door = 'door = [{ area = [2, 2, 4, 4], key = "b" }]\n'
    keys = 'key = [{ name = "a", at = [1, 1] }, { name = "b", at = [5, 1] }]'
    shown = stage(door + keys, "...\n#.#\n.@.").device("door")
    emblems = shown.rows[np.array(shown.models) == "emblem_triangle"]
    assert emblems[:, :2].tolist() == [[3, 2], [3, 4]]
    assert {f"emblem_{shape}" for shape in SHAPES} <= set(model_names())


@pytest.mark.parametrize("speed", [3, 20])
def test_the_eye_keeps_its_height_over_a_lifts_deck_between_ticks_both_ways(stage, speed):
    shown = stage(f"lift = [{{ area = [10, 0, 12, 2], low = 0, high = 3, speed = {speed} }}]")
    world, settings, tops = shown.game.world, shipped().settings, []
    slides = [0]
    shown.device("lift").slide = slides.append
    for tick in range(170):
        shown.wait(1)
        if tick == 100:
            signals.unmark(world, world.terrain.movers[0].entity)
        for alpha in (0.3, 0.8):
            shown.show_frame(alpha).camera.update(world, (0, 0), alpha, TICK / 2, 0, settings)
            tops.append(slides[-1])
            lag = speed * TICK * (tick > 100)  # going down, feet follow the deck a tick later
            assert -1e-6 < shown.camera.pos[2] - tops[-1] - 1.6 < lag + 1e-6
    assert (max(tops), min(tops[220:])) == (3, 0)


@pytest.mark.parametrize(
    ("at", "holder"),
    [
        ("[3, 11, 1.5]", "foot"),
        ("[3, 11, 4]", "hanger"),
        ("[11, 11, 4]", "foot"),
        ("[3, 15.2, 4]", "bracket"),
    ],
)
def test_a_lamp_suits_its_place(stage, at, holder):
    roof = "{ area = [0, 8, 6, 16], bottom = 6, top = 7 }"
    slabs = roof + ", { area = [0, 16, 6, 18], bottom = 0, top = 7 }"
    shown = stage(f"slab = [{slabs}]\nlight = [{{ at = {at} }}, {{ at = [9, 9], lamp = false }}]")
    (lamp,) = shown.renderer.devices
    assert lamp.models[0] == f"lamp_{holder}"


def test_a_mark_rides_its_mover_and_one_on_the_wall_beside_it_stays(arena):
    door, _, wall, _ = arena(field(11, 11), more=EVERYTHING).world.terrain.movers
    marks = SpritePool(NodePath("marks"), "marks", capacity=4, sort=0)
    positions = [(5, 11.99, 6), (5, 11.99, 3.5), (4.01, 13, 6), (15, 15.99, 2)]
    normals = [(0, -1, 0), (0, -1, 0), (1, 0, 0), (0, -1, 0)]
    marks.add(
        SpriteStyle(SpriteImage.HOLE, (0, 0, 0), kind=SpriteKind.DECAL).rows(positions, normals)
    )
    carry_marks(marks, MoverMove(0, door, door.start, door.start - 1, step=-0.25))
    carry_marks(marks, MoverMove(2, wall, wall.start, wall.start - 0.1, step=-0.1))
    assert marks.rows[marks.rows[:, LIFE] > 0, STEP].tolist() == [[0, 0, -0.25], [0, 0, 0]]
    assert marks.rows[marks.rows[:, LIFE] > 0, :3].tolist() == pytest.approx(
        np.array([(5, 11.99, 5), (4.01, 13, 6)])
    )


def test_a_span_that_falls_into_lava_leaves_no_rubble(stage):
    span = 'collapse = [{ name = "go", area = [6, 6, 8, 8], bottom = 1, top = 1.5, warning = 0 }]'
    shown = stage(span, "\n".join(["~" * 7] * 6 + ["@......"]))
    shown.game.do("trigger go")
    assert (
        not shown.wait(80)
        .device("collapse")
        .node.node()
        .get_geom(0)
        .get_vertex_data()
        .get_num_rows()
    )


@pytest.mark.parametrize("area", ["2, 6, 12, 8", "6, 2, 8, 12"])
def test_a_spans_arch_springs_from_its_ends_and_goes_when_it_falls(stage, area):
    keys = f'name = "go", area = [{area}], bottom = 6, top = 7, arch = 4, warning = 0'
    shown = stage(f"collapse = [{{ {keys} }}]", "\n".join(["." * 7] * 6 + ["@......"]))
    points = shown.vertices("collapse")
    feet = points[np.isclose(points[:, 2], 2)]
    assert points[:, 2].min() == pytest.approx(2)
    assert np.abs(feet[:, :2] - 7).max(axis=1).min() == pytest.approx(5)
    shown.game.do("trigger go")
    assert shown.wait(150).vertices("collapse")[:, 2].max() < 1


def test_a_door_keeps_its_mesh_while_it_sinks_into_solid_ground_and_is_cut_at_rest(stage):
    shown = stage('door = [{ name = "go", area = [4, 12, 6, 14] }]')
    whole = len(shown.vertices("door"))
    shown.game.do("trigger go")
    assert len(shown.wait(25).vertices("door")) == whole
    assert shown.vertices("door")[:, 2].min() < -0.5
    assert shown.wait(100).vertices("door")[:, 2].min() == pytest.approx(0, abs=1e-4)
