"""What one command may ask for. Each is far above real use, and low enough that no roll holds up the bot."""

MAX_LENGTH = 2000
MAX_DIGITS = 12
MAX_NESTING = 50
MAX_SIDES = 1_000_000
MAX_REPEATS = 100
MAX_RANGE = 100
MAX_TALLY_SIDES = 100
MAX_VARIABLE_DEPTH = 20
# Both count all the repeats of a roll together.
MAX_DICE = 10_000
MAX_REROLLS = 20_000
