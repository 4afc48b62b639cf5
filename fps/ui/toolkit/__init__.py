"""What screens are built from: the screen stack, focus, widgets and the theme.

Nothing here knows of a particular screen, the HUD or the flow between screens.
"""
