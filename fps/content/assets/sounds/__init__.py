"""Names the sounds, and checks, decodes and caches a designer's."""
