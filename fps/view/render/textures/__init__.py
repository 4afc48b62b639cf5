"""The textures that are painted with numpy, and their cache."""
