"""The panels along the view's edges."""
