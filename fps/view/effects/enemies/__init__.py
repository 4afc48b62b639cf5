"""What is drawn on and round enemies and bosses."""
