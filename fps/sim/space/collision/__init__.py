"""Collides bodies, crowds, flyers and rays with the level. Rules ask these through `Space`."""
