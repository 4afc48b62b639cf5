"""The flash, the tracer and the impact of an attack."""
