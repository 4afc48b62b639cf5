"""Decides where each piece of trim goes, for a whole level at once."""
