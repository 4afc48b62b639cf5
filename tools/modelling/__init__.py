"""The modelling kit, and the scripts that build each model with it."""
