"""Says in a player's terms how two games differ."""
