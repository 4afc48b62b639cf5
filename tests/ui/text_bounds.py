"""Measures where a label is drawn."""

from itertools import combinations


def text_bounds(label, root):
    """Return the left, bottom, right and top of a label's letters, from -1 to 1."""
    text = label.node()
    left, right = text.get_left(), text.get_right()
    low = -0.15 - (text.get_num_rows() - 1) * text.get_line_height()
    corners = [root.get_relative_point(label, (x, 0, z)) for x, z in ((left, low), (right, 0.72))]
    return corners[0].x, corners[0].z, corners[1].x, corners[1].z


def assert_text_fits(shown, view=""):
    """No label is clipped by the window, overlaps another, or has been made too small to read."""
    labels = shown.labels()
    boxes = [(label.node().get_text(), text_bounds(label, shown.app.render2d)) for label in labels]
    for text, edges in boxes:
        assert max(map(abs, edges)) < 1, (view, text)
    for (first, a), (second, b) in combinations(boxes, 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, (view, first, second)
    for label in labels:
        assert label.get_sx() >= 11, (view, label.node().get_text())
