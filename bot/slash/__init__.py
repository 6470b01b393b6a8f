"""The Discord front, and the only importer of discord."""
