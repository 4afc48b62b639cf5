"""Mixes sound into samples, at any pace and with no device, for a video."""
