"""The game modes. Each module fills in a `GameMode`, and has one line in the registry."""
