"""Reads the models and the fonts, and lists the sounds."""
