"""The game itself: a deterministic simulation that knows nothing of the window."""
