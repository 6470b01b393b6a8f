"""Who acts when: what every turn order provides, and the one that goes by initiative."""
