"""Abilities as data, in any game. Each game carries out the parts that it has rules for."""
