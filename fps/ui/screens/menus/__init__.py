"""The title, pause and results menus, and the screens that they open."""
