"""The parts of a standalone build."""
