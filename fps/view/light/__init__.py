"""Light under roofs: the baked light volume, and shafts of sunlight."""
