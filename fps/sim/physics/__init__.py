"""Questions about the level's solids: sliding, rays and routes."""
