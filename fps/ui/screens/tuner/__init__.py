"""The parts of the weapon tuner."""
