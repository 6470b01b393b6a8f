"""Zones: a 3D6 game on a field of five zones."""
