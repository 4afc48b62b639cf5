"""Level objects that take part in play: the monument, the spawner, the trader and the meteor."""
