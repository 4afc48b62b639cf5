"""The picture that `fps map` writes: a plan of each storey, and a list of the wiring."""
