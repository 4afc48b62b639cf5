"""Sound, driven by the simulation's events."""
