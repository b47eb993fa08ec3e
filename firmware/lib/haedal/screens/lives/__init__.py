"""The life counter's screens."""
