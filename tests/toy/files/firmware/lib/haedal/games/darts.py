"""All that the shared screens must be told of darts."""

PARTS = ()


def screen_for(match):
    return "darts.board"
