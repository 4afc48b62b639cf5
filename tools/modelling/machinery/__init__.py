"""The parts of a level that work: keys, switches, pads, checkpoints, lifts and lamps."""
