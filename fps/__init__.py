"""Ceniza, a first-person shooter on a volcanic island."""

__version__ = "0.2.0"
