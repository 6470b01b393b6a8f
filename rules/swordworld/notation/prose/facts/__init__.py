"""The finders: each kind of fact by its own anchor words."""
