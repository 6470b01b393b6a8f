"""The three areas: where everyone stands, how they move and flee, and what reaches whom."""
