"""The scripts that build every model, and the toolkit that they use.

A module defines models by having a `MODELS` dict, which maps a file's stem to a function that
returns a `Model`. `build_models.py` finds these dicts in every subpackage. Model space is in
metres, with +X to the right, +Y forward and +Z up.
"""
