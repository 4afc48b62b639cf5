"""Flying enemies: their state machine, and how they steer in the open and indoors."""
