"""The steps of a standalone build, which tools/build_apps.py runs in order."""
