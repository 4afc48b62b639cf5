"""A player that uses commands alone."""
