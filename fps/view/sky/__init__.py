"""The sky, the backdrop and the weather."""
