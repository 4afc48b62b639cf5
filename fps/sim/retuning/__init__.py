"""Adapts a saved or running game to a config that has changed since it began."""
