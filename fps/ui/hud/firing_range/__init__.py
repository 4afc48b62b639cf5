"""The firing range's signs and its damage meter."""
