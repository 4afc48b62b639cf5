"""The conditions of `expect` and `until`: their text, their queries, and their truth."""
