"""Sounds of the ordinary enemies."""
