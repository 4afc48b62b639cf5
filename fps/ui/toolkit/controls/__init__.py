"""What a player operates on a screen: the focus, dialogs, pagers and sliders."""
