"""Tools for testers, shown with `--dev`."""
