"""Materials: their textures, which are painted by code, and the meshes that wear them."""
