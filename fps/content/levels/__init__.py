"""What follows from a level file: its blocks and floors, its wiring, and the checks of both."""
