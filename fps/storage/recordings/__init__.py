"""Recordings: their contents, their files, and the timeline that writes and replays them."""
