"""What screens are built from: their base classes and shared helpers."""
