"""Each form of roll other than a plain sum: how it is read, and how it is rolled."""
