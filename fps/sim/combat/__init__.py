"""Shots, projectiles and damage."""
