"""The game across levels, lives and loads: autosaves, playback, hot reload and bug reports."""
