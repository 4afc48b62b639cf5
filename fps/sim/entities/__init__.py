"""What a level contains besides the player and the enemies."""
