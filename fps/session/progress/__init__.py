"""What a player keeps of a game: autosaves, Continue, unlocked levels, records and scores."""
