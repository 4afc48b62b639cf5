"""The HUD and the menus."""
