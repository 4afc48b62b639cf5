"""Units, geometry, layers and random streams: what every other package builds on."""
