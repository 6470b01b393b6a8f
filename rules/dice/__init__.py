"""Dice notation, rolling, the power table and exact odds."""
