"""Opens the folders and zips that are laid over the shipped config, and keeps each to itself."""
