"""Sounds of the level: its objects, weather and ambience."""
