"""The keyboard and the mouse, on each system."""
