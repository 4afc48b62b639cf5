"""Reads files, lays a designer's over the shipped ones, and checks them."""
