"""Fits an imported model to the thing that it shows: its size, its clips and its hitboxes."""
