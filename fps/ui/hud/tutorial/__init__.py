"""The hints that teach the game."""
