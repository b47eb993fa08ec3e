"""The life counter's pages of help."""

TOPICS = ("lives", "changes")
