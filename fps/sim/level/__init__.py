"""What a level is built of, and what its fixtures do."""
