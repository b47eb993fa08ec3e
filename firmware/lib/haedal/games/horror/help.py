"""Horror Card 6's pages of help, in the order that a table needs them."""

TOPICS = ("horror", "decks", "turn", "sun", "moon", "bonus", "count", "flames")
