"""The fonts in use, the checking of a designer's, and the choice of a font for each letter."""
