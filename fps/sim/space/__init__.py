"""Collision and navigation."""
