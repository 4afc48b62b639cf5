"""Plays a recording: as it was made, as input to a live game, or under another tuning."""
