"""The window, the frame loop and the input devices."""
