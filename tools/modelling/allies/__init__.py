"""The machines that fight on the player's side."""
