"""Renders a recording as a video file."""
