"""The bosses. `NAME_body` has a boss's mesh and skeleton, and `NAME` has its clips."""
