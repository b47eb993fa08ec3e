"""Horror Card 6: one game's turns, and the match of flames and souls."""
