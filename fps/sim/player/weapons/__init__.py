"""The player's weapons: their stats and perks, targeting, firing, reloading and melee."""
