"""The player's rules: movement, targeting, weapon handling, inventory and shop."""
