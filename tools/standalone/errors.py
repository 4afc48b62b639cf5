"""The error that stops a build."""


class BuildError(Exception):
    """Its text says what is wrong, and the cure."""
