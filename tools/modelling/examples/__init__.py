"""The example mod's models: smooth, textured and facing -y, as a Blender user makes them."""
