"""Maps and charts, as PNG files."""
