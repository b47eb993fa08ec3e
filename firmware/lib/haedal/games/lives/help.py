"""The life counter's page of help."""

TOPICS = ("lives",)
PICTURES = {"lives": ("i-lives",) * 3}
