"""The error that stops a build."""


class BuildError(Exception):
    """Its message says what is wrong and how to fix it."""
