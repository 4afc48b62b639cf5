"""Finds what loads but would not work as its author means, for the warnings of `fps check`."""
