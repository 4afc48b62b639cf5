"""Chooses the sounds for a game's events and state."""
