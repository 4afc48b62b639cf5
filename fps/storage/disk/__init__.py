"""Where the player's files are, and how any of them is safely named, written and zipped."""
