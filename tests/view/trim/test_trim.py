import numpy as np
import pytest

from fps.view.trim.layout.level_trim import lay_trim
from fps.view.trim.layout.site import BuildingSite
from fps.view.trim.pieces import arches, house_fronts, mouldings, roofs, uprights
from fps.view.trim.pieces.mouldings import Joint
from fps.view.trim.pieces.styles import Moulding
from fps.view.trim.placements import PIECES, merge_runs
from fps.view.trim.trim_mesh import trim_mesh
from fps.view.trim.trim_rays import TrimRays, trim_quads
from tests.mixed_levels import level_terrain, mixed_table

HALL = "#########\n#.......#\n#.......#\n#.......#\n####.####\n....@...."
HALL_ROOF = {"area": [0, 2, 18, 12], "bottom": 5, "top": 5.5}
LINTEL = {"area": [8, 2, 10, 4], "bottom": 3.5, "top": 5}


class Trim:
    def __init__(self, **table):
        self.site = BuildingSite(level_terrain(**table))
        self.rows = merge_runs(lay_trim(self.site))
        self.rays = TrimRays()
        if len(self.rows.z):
            self.rays.set_quads([trim_quads(self.mesh().quads)])

    def mesh(self, is_near=True):
        site, rows = self.site, self.rows
        return trim_mesh(rows, site.style[rows.material], site.finishes(rows), is_near)

    def of(self, piece):
        return self.rows.take(self.rows.piece == PIECES.index(piece))

    def height_over(self, x, y, z):
        return self.rays.visible_hit((x, y, z + 9), (x, y, z), (0, 0, 1))[0][2]


def test_basalt_and_natural_rock_get_no_trim():
    assert not len(Trim(floor=HALL).rows.z)
    assert not len(Trim(floor=HALL, material="red_rock").rows.z)


def test_a_cottage_gets_a_window_every_two_cells_and_a_door_on_each_long_wall():
    house = ".......\n.#####.\n.#####.\n...@..."
    fronts = Trim(floor=house, material="whitewash").of(house_fronts.house_front)
    south = fronts.take(fronts.at.imag == 2)
    assert sorted(zip(south.at.real, south.sizes[:, 1], strict=True)) == [(3, 0), (7, 1), (11, 0)]
    assert not len(Trim(floor=house, material="ashlar").of(house_fronts.house_front).z)


def test_a_flight_of_height_steps_becomes_even_stairs_with_four_treads_to_a_cell():
    trim = Trim(floor="@....", height="01233", material="marble")
    heights = [trim.height_over(x, 1, x // 2 * 0.5) for x in np.arange(0.25, 7, 0.5)]
    assert heights == pytest.approx(np.minimum(np.arange(14) * 0.125, 1.5), abs=0.01)


def test_a_room_gets_a_mitred_dado_that_ends_at_its_doorway_and_a_cornice_all_round():
    rows = Trim(floor=HALL, material="marble", slab=[HALL_ROOF, LINTEL]).of(mouldings.moulding)
    inside = rows.take((abs(rows.at.real - 9) < 8) & (abs(rows.at.imag - 7) < 4))
    dado, cornice = (
        inside.sizes[inside.sizes[:, 3] == kind] for kind in (Moulding.DADO, Moulding.CORNICE)
    )
    assert (dado[:, 0].sum(), cornice[:, 0].sum()) == (38, 40)
    assert sorted(dado[:, 1:3].ravel()) == [Joint.INSIDE] * 8 + [Joint.FREE] * 2
    assert (cornice[:, 1:3] == Joint.INSIDE).all()


@pytest.mark.parametrize(("material", "rise"), [("ashlar", 1), ("marble", 1), ("plaster", 0)])
def test_a_doorway_is_framed_on_both_sides_in_its_walls_style(material, rise):
    frames = Trim(floor=HALL, material=material, slab=[HALL_ROOF, LINTEL]).of(arches.frame)
    assert sorted(frames.at.imag) == [2, 4]
    assert frames.sizes[:, :3].tolist() == [[2, 3.5, rise]] * 2


def test_a_wide_ceiling_gets_beams_the_short_way_and_alike_from_both_ends():
    beams = Trim(floor=HALL, material="planks", slab=[HALL_ROOF, LINTEL]).of(mouldings.beam)
    assert sorted(beams.at.real) == [3, 7, 11, 15]
    assert (beams.sizes[:, 0] == 6).all()


def test_columns_carry_an_arch_in_a_castle_and_an_architrave_in_a_temple():
    table = {"floor": "o.o\n.@.", "slab": [{"area": [0, 2, 6, 4], "bottom": 5, "top": 6}]}
    castle, temple = (Trim(**table, material=material) for material in ("ashlar", "marble"))
    assert [len(castle.of(piece).z) for piece in (arches.arcade, mouldings.beam)] == [1, 0]
    assert [len(temple.of(piece).z) for piece in (arches.arcade, mouldings.beam)] == [0, 1]
    assert (castle.of(uprights.column).sizes[:, 1] > temple.of(uprights.column).sizes[:, 1]).all()


@pytest.mark.parametrize("steps", ["01210", "012210"])
def test_a_stepped_tile_roof_is_covered_by_two_even_slopes_with_gables(steps):
    floor, width = "\n".join(["." * len(steps)] * 3), 2 * len(steps)
    roof = {"floor": floor, "height": "\n".join([steps] * 3), "bottom": 9, "top": 10}
    trim = Trim(floor="@" + floor[1:], storey=[roof | {"material": "tiles"}])
    places = np.arange(0.5, width, 1.0)
    heights = [trim.height_over(x, 3.1, 10 + int(steps[int(x // 2)]) / 2) for x in places]
    assert heights == pytest.approx(10.03 + np.minimum(places, width - places) / 4, abs=0.01)
    assert len(trim.of(roofs.gable).z) == 2 * len(steps)


@pytest.mark.parametrize("seed", range(4))
def test_trim_leaves_the_way_clear_for_a_body_in_any_level(seed):
    trim = Trim(**mixed_table(seed))
    near, far = trim.mesh(), trim.mesh(is_near=False)
    assert np.isfinite(near.corners[..., :6]).all()
    assert len(far.row) < 0.6 * len(near.row)
    layout = trim.site.terrain.layout
    is_open = layout.has(".@") & np.isfinite(layout.ceiling) & (layout.ceiling > layout.floor + 2)
    assert is_open.sum() > 20
    for row, column, span in np.argwhere(is_open):
        middle = 2 * column + 1, 2 * row + 1, layout.floor[row, column, span] + 1.25
        is_in_body = (np.abs(near.quads - middle) < (0.42, 0.42, 0.7)).all(axis=2)
        assert not is_in_body.any()


def test_dividing_long_quads_keeps_their_area():
    mesh = Trim(floor=HALL, material="marble", slab=[HALL_ROOF, LINTEL]).mesh()

    def area(quads):
        return np.linalg.norm(
            np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1]), axis=1
        ).sum()

    divided = mesh.divided(2.1)
    assert len(divided.row) > len(mesh.row)
    assert area(divided.quads) == pytest.approx(area(mesh.quads), rel=1e-3)


def test_a_shot_that_crosses_no_trim_keeps_its_own_place():
    rays, hit = Trim(floor=HALL, material="marble", slab=[HALL_ROOF]).rays, ((9, 7, 0), (0, 0, 1))
    assert rays.visible_hit((9, 5, 1.6), *hit) == hit
    pos, normal = rays.visible_hit((9, 7, 0.5), (9.9, 10, 0.5), (0, -1, 0))
    assert (pos[1], normal) == (pytest.approx(9.96), pytest.approx((0, -1, 0)))


@pytest.mark.parametrize(("under", "rise"), [("====", 4), ("....", 1.5)])
def test_only_an_arch_over_the_sea_rises_to_a_half_circle(under, rise):
    deck = {"area": [0, 2, 12, 4], "bottom": 12, "top": 14}
    trim = Trim(floor=f"#{under}#\n@.....", material="brick", slab=[deck])
    assert set(trim.of(arches.frame).sizes[:, 2]) == {rise}


def test_each_storey_of_a_wall_is_trimmed_in_its_own_style():
    upper = {"floor": "#####", "corner": [0, 2], "bottom": 4, "top": 4.5, "material": "planks"}
    trim = Trim(floor="#####\n..@..", material="marble", storey=[upper])
    rows, names = trim.of(uprights.pilaster), trim.site.terrain.layout.palette.names
    laid = {(z, names[material]) for z, material in zip(rows.z, rows.material, strict=True)}
    assert laid == {(0, "marble"), (4, "planks")}
