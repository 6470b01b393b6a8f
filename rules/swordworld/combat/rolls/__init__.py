"""Checks and damage rolls: making them, turning them over, and their exact chances."""
