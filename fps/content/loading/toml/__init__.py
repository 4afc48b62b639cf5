"""Reads and edits TOML, keeping track of the line of each key."""
