"""What the player can pick up, other than weapons."""
