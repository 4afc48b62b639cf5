"""Particles, decals and debris."""
