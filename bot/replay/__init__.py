"""A combat's stored revisions as a Markdown log and an HTML replay."""
