"""Trim: what makes plain slabs and walls look built. It is only drawn, and stops nothing."""
