"""GPU plumbing: meshes, instancing, buffers, level of detail and culling."""
