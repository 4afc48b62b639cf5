"""Draws the level itself: rock, ground cover, props and the light map."""
