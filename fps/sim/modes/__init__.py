"""The game modes: how a level starts, goes on and is won."""
