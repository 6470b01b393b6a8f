"""The parts of a `Game` that each game writes for itself: its turn order and its party's rules."""
