"""The games. Synchronous, with no Discord, database, clock, randomness or wording."""
