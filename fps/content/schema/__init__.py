"""The types of the config files and the level files."""
