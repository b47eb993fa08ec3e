"""Horror Card 6's screens."""
