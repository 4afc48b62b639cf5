"""Writes the changes that the weapon sliders make into a weapons file."""
