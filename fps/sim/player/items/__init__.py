"""What the player carries: the inventory, the use of items, upgrades and the shop."""
