"""The window's mode and the quality of its picture."""
