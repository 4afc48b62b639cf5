"""Makes letters, icons and portraits while a level loads, or a fight would wait for them."""

import string

from fps.content.tuning import item_model
from fps.ui import icons
from fps.ui.stack import Desk
from fps.ui.widgets import Canvas, Label


def rehearse(desk: Desk, canvas: Canvas) -> None:
    tuning = desk.session.tuning
    for kind in (*tuning.weapons, *tuning.items):
        desk.portraits.icon(item_model(tuning, kind))
    if canvas.root.find("@@letters").is_empty():
        node = canvas.root.attach_new_node("letters")  # a font keeps a letter while it is in use
        node.stash()
        lines = (line for table in desk.wording.text.lines.values() for line in table.values())
        letters = set().union(string.ascii_letters, string.digits, string.punctuation, *lines)
        for title in (False, True):
            Label(node, 0, 0, 1, "".join(sorted(letters)), title=title)
        for name in icons.NAMES:
            icons.icon(name)
