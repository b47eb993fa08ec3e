"""A life counter for any other game."""
