"""The picture of `fps map`."""

from pathlib import Path

import pytest

from fps.ui.plan.page import draw_page
from fps.ui.plan.sheet import Sheet
from fps.ui.toolkit.rect import Rect

KEEP = Path(__file__).parents[3] / "examples/keep/levels/keep.toml"


def test_the_page_names_each_storey_coordinate_and_entity_and_marks_an_unknown_name(
    arena, monkeypatch, tmp_path
):
    level = tmp_path / "keep.toml"
    level.write_text(KEEP.read_text().replace('["cistern", "drained"]', '["cisten", "drained"]'))
    written = []
    monkeypatch.setattr(Sheet, "text", lambda _, text, *rest: written.append(text) or 0)
    world = arena("@").do(f'level "{level}"').world
    draw_page(world, "keep", sea="water")
    assert {"Storey 1: z = 0 to 1", "Storey 2: z = 5.5", "40", "[10, 14, 12, 16]"} <= set(written)
    assert {"guards x2", "drained (storey 1)", "cisten (nothing has this name)"} <= set(written)
    assert written.count("hoist") == 3  # on each of its two storeys, and in the list


def test_a_fill_covers_exactly_its_rectangle():
    sheet = Sheet(5, 1, (0, 0, 0, 1))
    sheet.fill(Rect(1, 0, 2, 1), (1, 1, 1, 0.5))
    reds = [sheet.image.get_red(x, 0) for x in range(5)]
    assert reds == pytest.approx([0, 0.5, 0.5, 0, 0], abs=0.01)
