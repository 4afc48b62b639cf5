"""Bosses: their state machine, phases and powers."""
