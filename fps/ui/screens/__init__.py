"""The screens: menus, the story, the inventory, the shop and the weapon tuner.

No screen opens another. It asks for what comes next through a callback or a `Navigator`.
"""
