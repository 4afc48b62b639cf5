"""What every other package builds on: units, geometry, layers, random streams and measuring."""
