"""Seeded levels with rooms, windows, storeys and doors, for the view's property tests."""

import numpy as np

SIDE = 22  # cells


def random_building(arena, seed, glyphs="@"):
    """Return a game on rough ground with four buildings. `glyphs` go indoors, two to a building."""
    rng = np.random.default_rng(seed)
    floor = np.where(rng.random((SIDE, SIDE)) < 0.06, "#", ".")
    steps = rng.integers(0, 3, (2, 2)).repeat(SIDE // 2, 0).repeat(SIDE // 2, 1)
    built, tables, indoors = np.full((SIDE, SIDE), "."), [], []

    def add(table, row, column, depth, width, keys):
        area = [2 * int(edge) for edge in (column, row, column + width, row + depth)]
        tables.append(f"[[{table}]]\narea = {area}\n{keys}")

    for row, column in rng.permutation([(1, 1), (1, 12), (12, 1), (12, 12)]):
        depth, width = rng.integers(5, 10, 2)
        whole = np.s_[row : row + depth, column : column + width]
        floor[whole], built[whole] = "#", rng.choice(["a", "a", "."])
        floor[row + 1 : row + depth - 1, column + 1 : column + width - 1] = "."
        ground = steps[row, column] * 0.5
        ceiling = ground + rng.choice([3.0, 3.3, 6.0, 9.0])
        roof = ceiling + rng.choice([0.2, 0.5, 1.0])
        add("slab", row, column, depth, width, f"bottom = {ceiling}\ntop = {roof}")
        if ceiling - ground > 5:
            keys = f"bottom = {ground + 3}\ntop = {ground + 3.5}"
            add("slab", row + depth - 2, column + 1, 1, width - 2, keys)
        floor[row, column + 2] = floor[row + 2, column] = "."
        add("door", row, column + 2, 1, 1, 'name = "doors"')
        steps[row + 2, column] += 2  # a window's sill
        indoors += [(row + 1, column + 1), (row + 2, column + width - 2)]
    for glyph, cell in zip(glyphs, indoors, strict=False):
        floor[cell] = glyph

    def text(cells):
        return "\n".join("".join(map(str, row)) for row in cells[::-1])

    more = f'materials = """\n{text(built)}\n"""\nlegend = {{ a = "ashlar" }}\n'
    more += 'spawners.1.enemy = "basic"\n' * ("1" in glyphs)
    return arena(text(floor), text(steps), more=more + "\n".join(tables))


def open_points(world, rng, count):
    """Return random points in the air of cells that hold no solid, on any storey."""
    layout = world.terrain.layout
    spans = rng.choice(np.argwhere(layout.exists & layout.has(".@r~")), count)
    rows, columns, _ = spans.T
    floor, ceiling = layout.floor[*spans.T], layout.ceiling[*spans.T]
    z = rng.uniform(floor + 0.1, np.clip(ceiling - 0.1, floor + 0.1, floor + 4))
    across = rng.uniform(0.4, 1.6, (2, count))
    return np.column_stack([2 * columns + across[0], 2 * rows + across[1], z])
