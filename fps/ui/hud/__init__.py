"""What is drawn over the game while it is played."""
