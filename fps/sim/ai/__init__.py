"""The behaviour of enemies and drones."""
