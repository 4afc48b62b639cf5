"""The experiments that measure a weapon, and the empty field on which they are played."""
