"""The catalogues, a folder for each language, and what reads them."""
