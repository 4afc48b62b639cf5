"""A module for each subcommand of `fps`. `commands.py` registers them."""
