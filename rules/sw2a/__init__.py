"""Sword World 2A: house rules H1-H47 over the base game B1-B51, as docs/sw2a.md numbers them."""
