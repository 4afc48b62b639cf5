"""The graph of a walker's moves, and the flow fields over it."""
