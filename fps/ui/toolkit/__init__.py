"""What screens are built from: the screen stack, focus, widgets and the theme."""
