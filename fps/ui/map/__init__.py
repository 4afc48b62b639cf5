"""A level seen from above: for the player's map, and for the plan that `fps map` draws."""
