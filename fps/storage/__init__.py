"""What the game keeps on disk: saves, recordings, reports, progress and the player's options."""
