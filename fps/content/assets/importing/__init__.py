"""Reads a glTF file that may come from anyone, and from any program."""
