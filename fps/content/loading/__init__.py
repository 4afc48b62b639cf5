"""Reads config files, merges a designer's with the shipped ones, and checks them."""
