"""Sounds of the player's weapons and allies, and of their hits."""
