"""Generates the JSON Schemas and the reference pages from the config types."""
