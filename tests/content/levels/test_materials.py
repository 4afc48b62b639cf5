from fps.content.levels.layout import read_layout
from tests.arena import shipped
from tests.content.schema.test_level import load


def test_a_map_of_materials_may_use_capitals_and_a_storeys_dashes(tmp_path):
    text = 'goal = "none"\nfloor = "@.."\nmaterials = "Bb-"\nlegend = { B = "brick" }'
    layout = read_layout(load(tmp_path, text)[1], shipped().tuning.materials)
    assert [layout.palette.names[number] for number in layout.material[0, :, 0]] == [
        "brick",
        "brick",
        "",
    ]
