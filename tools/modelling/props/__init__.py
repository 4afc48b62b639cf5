"""Static scenery."""
