"""The files in config/: their types, their loading and their error messages."""
