"""The game's data files: their types, their loading and their error messages."""
