"""Draws a designer's own models."""
