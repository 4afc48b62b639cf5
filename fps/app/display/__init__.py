"""The window's size and mode, and the graphics quality."""
