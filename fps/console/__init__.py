"""The commands of scripts."""
