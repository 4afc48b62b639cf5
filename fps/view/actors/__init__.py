"""Draws what moves: enemies, pickups, projectiles and the held weapon."""
