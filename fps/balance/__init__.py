"""Measures the tuning in the real simulation, for the balance report."""
