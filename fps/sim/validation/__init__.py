"""What `fps check` finds out about a level: whether its wiring is whole, and it can be won."""
