"""Walking enemies: how they chase the player, keep apart and get past obstacles."""
