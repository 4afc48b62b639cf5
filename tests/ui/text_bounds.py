"""Measures where a label is drawn."""


def text_bounds(label, root):
    """Return the left, bottom, right and top of a label's letters, from -1 to 1."""
    text = label.node()
    left, right = text.get_left(), text.get_right()
    low = -0.15 - (text.get_num_rows() - 1) * text.get_line_height()
    corners = [root.get_relative_point(label, (x, 0, z)) for x, z in ((left, low), (right, 0.72))]
    return corners[0].x, corners[0].z, corners[1].x, corners[1].z
