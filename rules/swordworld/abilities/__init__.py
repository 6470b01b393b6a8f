"""What Sword World makes of an ability: its flat keys, its arts, its elements and its variants."""
