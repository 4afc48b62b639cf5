"""The game's state, its input and its events. Data only."""
