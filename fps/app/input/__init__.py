"""Keyboard and mouse input, with the differences between operating systems."""
