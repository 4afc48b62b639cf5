"""Sounds of the player's body, and of what the player collects, uses and earns."""
