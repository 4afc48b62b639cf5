"""The general modelling toolkit: meshes, materials, skeletons, animation, LOD and glTF export."""
