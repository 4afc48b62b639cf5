"""Draws what works in a level: movers, keys, switches, pads, checkpoints and lamps."""
