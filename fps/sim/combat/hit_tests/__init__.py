"""Tests rays, points and spheres against enemies, drones and the player."""
