"""How an attack reaches its targets: as a line, a cone, a projectile, a burst or a chain."""
