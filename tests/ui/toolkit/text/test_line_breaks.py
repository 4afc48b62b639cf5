"""Text with no spaces wraps where its readers expect."""

import pytest
from panda3d.core import NodePath

from fps.content.assets import asset_files
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.text.line_breaks import wrap
from tests.media import block_font, put


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("火山の島へ行く", ["火山の島へ", "行く"]),
        ("火山の島だ。行く", ["火山の島", "だ。行く"]),
        ("火山の島「灰」", ["火山の島", "「灰」"]),
        ("火山のSMGだ", ["火山の", "SMGだ"]),
        ("F5 で保存する", ["F5 で保", "存する"]),
        ("เกาะ\u200bภูเขา", ["เกาะ\u200b", "ภูเขา"]),
        ("año tras año", ["año tras año"]),
    ],
)
def test_a_line_ends_between_ideographs_or_at_a_marked_word_end(text, lines):
    assert wrap(text, 5, len) == lines


def test_a_label_fills_its_lines_and_follows_a_changed_font(tmp_path):
    def lines(width):
        file = put(tmp_path, "fonts/kanji.ttf", block_font("漢", width))
        asset_files.use(asset_files.AssetFiles(fonts={"kanji": file}))
        label = Label(NodePath("root"), 0, 0, 10, "A " + "漢" * 18, max_width=105, wrap=True)
        assert label.node.get_sx() == 10
        return label.node.node().get_num_rows()

    assert [lines(1000), lines(500)] == [2, 1]
