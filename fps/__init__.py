"""Ceniza, a first-person shooter on a volcanic island."""
