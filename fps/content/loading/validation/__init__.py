"""Checks that types cannot make: names that must exist, and values that must agree."""
