"""The 3D picture of a game."""
