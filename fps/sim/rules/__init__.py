"""What the player and the weapons do."""
