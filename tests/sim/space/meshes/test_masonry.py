import numpy as np
import pytest

from fps.content.errors import BadValueError
from fps.sim.space import build
from fps.sim.space.body import Body
from fps.sim.space.meshes import ray_shapes
from fps.sim.space.meshes.posts import SHAFT_RADIUS
from tests.mixed_levels import SIDE, level_terrain, mixed_table

ROCK_STRAYS = 0.46  # metres from its collision box, at a rough ceiling
ROOM = {"floor": ".......\n.#.o.+.\n...@...", "material": "ashlar"}


def hit_at(terrain, start, end):
    hit = terrain.space.trace(start, end)
    return hit and pytest.approx(np.add(start, np.subtract(end, start) * hit.fraction), abs=1e-3)


def test_a_built_wall_is_flat_and_rises_to_the_slab_over_it():
    terrain = level_terrain(**ROOM, slab=[{"area": [0, 0, 14, 6], "bottom": 9, "top": 10}])
    for y, z in [(2.1, 0.1), (3, 5), (3.9, 8.9)]:
        assert hit_at(terrain, (5, y, z), (1, y, z)) == (4, y, z)


def test_an_unroofed_built_wall_stands_a_walls_height_over_the_floor_beside_it():
    terrain = level_terrain(**ROOM, height="2000000\n0000000\n0000000")
    assert hit_at(terrain, (3, 3, 20), (3, 3, 0)) == (3, 3, 5)


def test_rays_hit_columns_and_railings_and_pass_beside_them():
    terrain = level_terrain(**ROOM)
    assert hit_at(terrain, (7, 1, 2), (7, 5, 2)) == (7, 3 - SHAFT_RADIUS, 2)
    assert hit_at(terrain, (7, 3, 9), (7, 3, 0)) == (7, 3, 4)
    assert hit_at(terrain, (11, 1, 0.9), (11, 5, 0.9)) == (11, 2.75, 0.9)
    assert terrain.space.is_clear((7.5, 1, 2), (7.5, 5, 2))
    assert terrain.space.is_clear((11, 1, 1.1), (11, 5, 1.1))


def test_a_natural_slab_is_a_rough_roof_that_never_hangs_below_its_ceiling():
    slab = {"area": [0, 0, 14, 6], "bottom": 3, "top": 5, "material": "red_rock"}
    space = level_terrain(floor=".......\n.......\n...@...", slab=[slab]).space
    ceilings = [space.ceiling_above(x, 3.3, 1) for x in np.linspace(1, 13, 40)]
    assert 3 - 1e-4 <= min(ceilings) < max(ceilings) - 0.2 < 3 + ROCK_STRAYS


@pytest.mark.parametrize("seed", range(6))
def test_rays_agree_with_the_solids_wherever_rock_and_masonry_meet(seed):
    """No ray from the open gets deep into a solid, and none that stays clear of solids is hit."""
    terrain, rng = level_terrain(**mixed_table(seed)), np.random.default_rng(seed)
    structure, layout = terrain.structure, terrain.layout
    is_plain = np.pad(~layout.has("o+=").any(axis=2), 1) & ~structure.is_wall[..., 0]
    margins = ROCK_STRAYS * (np.indices((3, 3, 3)).reshape(3, -1).T - 1)

    def look_up(points):
        cell = (points[..., 1] // 2).astype(int) + 1, (points[..., 0] // 2).astype(int) + 1
        z = points[..., 2:]
        is_solid = ((structure.bottom[cell] <= z) & (z <= structure.top[cell])).any(axis=-1)
        return is_solid, ~is_solid & is_plain[cell]

    starts = rng.uniform((2, 2, 0), (2 * SIDE - 2, 2 * SIDE - 2, 8), (3000, 3))
    ends = starts + rng.uniform(-1.4, 1.4, starts.shape)
    path = starts[:, None] + (ends - starts)[:, None] * np.linspace(0, 1, 6)[:, None]
    is_solid, is_open = (found.all(axis=2) for found in look_up(path[:, :, None] + margins))
    is_clear = np.array(
        [terrain.space.is_clear(*map(tuple, ray)) for ray in zip(starts, ends, strict=True)]
    )
    goes_in, stays_out = is_open[:, 0] & is_solid[:, -1], is_open.all(axis=1)
    assert min(goes_in.sum(), stays_out.sum()) > 10
    assert not is_clear[goes_in].any()
    assert is_clear[stays_out].all()


@pytest.mark.parametrize("seed", range(6))
def test_no_ray_falls_through_a_joint_between_rock_and_masonry(seed):
    terrain, rng = level_terrain(**mixed_table(seed)), np.random.default_rng(seed)
    heights, space = terrain.grid.heights, terrain.space
    for x, y in rng.uniform((4.4, 6.4), (2 * SIDE - 4.4, 2 * SIDE - 4.4), (1500, 2)).tolist():
        row, column = int(y // 2), int(x // 2)
        assert not space.is_clear((x, y, 9), (x, y, 4.4))
        if terrain.grid.glyphs[row, column] != "#":
            lowest = heights[row - 1 : row + 2, column - 1 : column + 2].min()
            is_walled = "#" in terrain.grid.glyphs[row - 1 : row + 2, column - 1 : column + 2]
            assert is_walled or not space.is_clear((x, y, 4.4), (x, y, lowest - 0.05))


def test_an_edit_rebuilds_only_the_shapes_near_it_and_changes_no_ray(monkeypatch):
    rows = ["#." * 20 if row % 2 else "." * 40 for row in range(39)]
    before = {"floor": "\n".join([*rows, "@" + "." * 39])}
    after = {"floor": before["floor"].replace(".", "#", 1)}
    rays = np.random.default_rng(0).uniform(0, (80, 80, 6), (500, 2, 3)).tolist()
    made, make = [], ray_shapes.ray_shape
    monkeypatch.setattr(ray_shapes, "ray_shape", lambda *mesh: made.append(1) or make(*mesh))

    def build_and_trace(table):
        made.clear()
        build._latest.clear()
        space = level_terrain(**table).space
        return len(made), [space.trace(tuple(start), tuple(end)) for start, end in rays]

    monkeypatch.setattr(build, "_ray_shapes", ray_shapes.RayShapes())
    all_shapes, fresh = build_and_trace(after)
    build_and_trace(before)
    rebuilt, kept = build_and_trace(after)
    assert 0 < rebuilt <= all_shapes / 8
    assert kept == fresh


def vaulted(vault):
    storey = {"floor": ".......\n" * 3, "bottom": 3, "top": 8, "material": "red_rock"}
    return level_terrain(floor=".......\n.......\n...@...", storey=[storey | {"vault": vault * 3}])


def test_a_vault_raises_the_ceiling_and_is_drawn_as_a_slope_above_it():
    terrain = vaulted(".24642.\n")
    assert terrain.layout.ceiling[1, :, 0].tolist() == [3, 4, 5, 6, 5, 4, 3]
    xs = np.linspace(1, 13, 121)
    drawn = np.array([terrain.space.ceiling_above(x, 3.3, 1) for x in xs])
    assert (drawn >= terrain.layout.ceiling[1, (xs // 2).astype(int), 0] - 0.05).all()
    assert np.abs(np.diff(drawn)).max() < 0.2


def test_a_natural_roof_has_faces_only_round_its_edge():
    columns = vaulted(".24642.\n").rock.columns
    is_inner = columns.hangs & (np.abs(columns.centres - (7 + 3j)) < 2)
    assert is_inner.any()
    assert not columns.is_side_open[is_inner].any()
    assert columns.is_side_open[columns.hangs & (columns.centres.imag < 1)].any(axis=1).all()


def test_a_vault_cannot_rise_through_its_floor():
    with pytest.raises(BadValueError, match="raises the underside through the floor"):
        vaulted("...a...\n")


@pytest.mark.parametrize(
    "fence",
    ["+++ +.+ +++", "++.. ++++ +..+ ++++", "o++ +.+ ++o"],
)
def test_a_ring_of_railings_holds_a_body_in_and_stops_a_low_shot_at_its_corners(fence):
    rows = [f".{row}." for row in fence.split()]
    edge = "." * (len(rows[0]) - 1)
    space = level_terrain(floor="\n".join([edge + ".", *rows, edge + "@"])).space
    body, inside = Body(radius=0.45, height=1.8, step_height=0.5), 5 + 5j
    for turn in np.exp(2j * np.pi * np.arange(48) / 48).tolist():
        at, _ = space.slide(inside, 0.0, 9 * turn, body)
        assert 3 < at.real < 2 * len(edge) - 1
        assert 3 < at.imag < 2 * len(rows) + 1
    assert not space.is_clear((3.6, 5, 0.5), (3.6, 1, 0.5))


def test_a_railings_corner_is_a_post_that_leaves_its_cell_open():
    space = level_terrain(floor=".+..\n.++.\n...@").space
    assert space.fits(3.8 + 3.8j, 0.0, Body(radius=0.45, height=1.8, step_height=0.5))


def test_a_junction_leaves_no_gap_beside_a_column():
    space = level_terrain(floor=".+...\n++o..\n....@").space
    assert not space.fits(3.87 + 3j, 0.0, Body(radius=0.45, height=1.8, step_height=0.5))
