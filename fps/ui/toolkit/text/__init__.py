"""Labels and paragraphs, with the choice of fonts and of line breaks."""
