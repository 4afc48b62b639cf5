"""The crosshair, and what is shown round it and on the target."""
