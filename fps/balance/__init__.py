"""The balance report: measures a tuning in the real simulation, and writes a page and a CSV."""
