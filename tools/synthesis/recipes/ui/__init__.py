"""Sounds that have no position in the world: menus and musical stingers."""
