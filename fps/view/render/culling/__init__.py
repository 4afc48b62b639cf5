"""Finds what walls and roofs hide."""
