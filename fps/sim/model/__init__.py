"""State, commands, actions and events: data only."""
