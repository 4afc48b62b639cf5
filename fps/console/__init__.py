"""The console: parsing a line, and the commands."""
