"""Everything that is kept: the schema, the one writer, and snapshots."""
